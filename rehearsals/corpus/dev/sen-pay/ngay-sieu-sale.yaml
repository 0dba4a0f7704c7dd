format: 1
title: Giao ca ngày giảm giá lớn
date: 2026-11-27
tags: [dev, sen-pay, vi, long, short-id, correction]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:10", from: Tuấn, say: "Ngày sale, hàng đợi đỏ lòm. Giao từng hồ sơ một, đừng gộp." }
  - { at: "13:11", from: Thảo, say: "GD-57120 mua nồi chiên, ví trừ mà đơn bị hủy. Chờ shop xác nhận hủy. Gọi khách 15h" }
  - { at: "13:12", from: Thảo, say: "GD-57188 ko áp được mã giảm, chờ IT, nhắn tin cho khách 16h10" }
  - { at: "13:13", from: Thảo, say: "í lộn, 188 hẹn 16h40. 16h10 là giờ chị đón con" }
  - { at: "13:15", from: Khoa, say: "KN-2711-11 khach bi tru phi thuong nien la, cho doi soat. Hen mail 9h sang mai" }
  - { at: "13:16", from: Phúc, say: "cái phí thường niên em nhận. Ai đặt trà sữa cho em ké" }
  - { at: "13:17", from: Khoa, say: "GD-57203 nạp game chưa vô, đợi khách gửi tên nhân vật, chưa hẹn giờ" }
  - { at: "13:18", from: Linh, say: "ké 1 ly ít đường" }
  - from: Tuấn
    draft: |
      [BATON v1]
      GD-57120 | promise: gọi điện 15:00 | waiting: cửa hàng, xác nhận hủy đơn | owner: ? | source: Thảo 13:11
      GD-57188 | promise: nhắn tin 16:40 | waiting: kỹ thuật | owner: ? | source: Thảo 13:13
      KN-2711-11 | promise: thư điện tử 2026-11-28 09:00 | waiting: đối soát | owner: Phúc | source: Khoa 13:15
      GD-57203 | promise: - | waiting: khách, tên nhân vật | owner: ? | source: Khoa 13:17
  - { at: "13:26", from: Thảo, say: "120: shop xác nhận xong rồi. Giờ chỉ đợi bank nhả tiền tạm giữ, hẹn gọi y nguyên" }
  - { at: "13:28", from: Khoa, say: "203 khách bảo kim cương vô đủ rồi, tại nhìn nhầm máy chủ. Đóng" }
  - { at: "13:31", from: Khoa, say: "Mới vô thêm KN-2711-16, chị Hằng bị khóa ví do sai PIN 5 lần. Giấy tờ đủ, ko chờ ai. Anh hứa 2 rưỡi chiều ca sau gọi và mở khóa ngay trong cuộc gọi" }
  - { at: "13:32", from: Vy, say: "trà sữa tới rồi ạ, để ở bàn ngoài" }
  - from: Tuấn
    review:
      - { case: GD-57120, kind: wrong-waiting }
      - { case: GD-57203, kind: closed-case }
      - { case: KN-2711-16, kind: missing-case }
  - { at: "13:35", from: Linh, say: "Nồi chiên để em theo nha" }
  - from: Khoa
    draft: |
      [BATON v2]
      GD-57120 | promise: gọi điện 15:00 | waiting: ngân hàng, nhả tiền tạm giữ | owner: Linh | source: Thảo 13:26
      GD-57188 | promise: nhắn tin 16:40 | waiting: kỹ thuật | owner: ? | source: Thảo 13:13
      KN-2711-11 | promise: thư điện tử 2026-11-28 09:00 | waiting: đối soát | owner: Phúc | source: Khoa 13:15
      KN-2711-16 | promise: gọi điện 14:30; mở khóa 14:30 | waiting: - | owner: ? | source: Khoa 13:31
  - { at: "13:37", from: Linh, say: "@ledger claim GD-57120 v2" }
  - { from: Thảo, review: [] }
  - { at: "13:40", from: Phúc, say: "@ledger claim KN-2711-11 v2" }
  - { at: "13:40", from: Phúc, say: "@ledger claim KN-2711-16 v2" }
  - { at: "13:41", from: Vy, say: "@ledger claim GD-57188 v2" }
  - { at: "13:42", from: Tuấn, say: "@ledger status" }
  - { from: Tuấn, review: [{ case: KN-2711-16, kind: no-permission }] }
