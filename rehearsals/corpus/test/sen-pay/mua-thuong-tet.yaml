format: 1
title: Chiều cuối năm, hồ sơ ra vào liên tục
date: 2026-12-30
tags: [test, sen-pay, vi, long, by-customer, spoken-time]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "14:20", from: Vy, say: "Tất niên tổ mình chốt quán nào chưa ạ" }
  - { at: "14:21", from: Tuấn, say: "Giao ca xong rồi bàn. Thảo trước." }
  - { at: "14:22", from: Thảo, say: "GD-69702 anh Tín nhận lương qua ví thiếu 1 đợt, chờ đối soát. 5h15 chiều gọi" }
  - { at: "14:23", from: Thảo, say: "KN-3012-12 chị Oanh quay số trúng mà ko thấy quà, chờ IT. Mail cho chỉ 10 rưỡi sáng mai" }
  - { at: "14:25", from: Khoa, say: "GD-69755 bạn Nghĩa, vé máy bay trừ tiền chưa có mã đặt chỗ, đợi người bán. Nhắn tin lúc 4h" }
  - { at: "14:25", from: Khoa, say: "4h chiều nay nha, ko phải sáng" }
  - { at: "14:27", from: Khoa, say: "KN-3012-15 cô Thu nghi bị lừa bấm link, bên rủi ro đang rà. Mới ghi nhận, chưa hứa gì với cô" }
  - { at: "14:28", from: Linh, say: "Cô Thu em nhận. Anh Tín thì để coi, nếu họp xong sớm mới lấy được" }
  - from: Tuấn
    draft: |
      [BATON v1]
      GD-69702 | promise: gọi điện 17:15 | waiting: đối soát | owner: ? | source: Thảo 14:22
      KN-3012-12 | promise: thư điện tử 2026-12-31 10:30 | waiting: kỹ thuật | owner: ? | source: Thảo 14:23
      GD-69755 | promise: nhắn tin 16:00 | waiting: cửa hàng, mã đặt chỗ | owner: ? | source: Khoa 14:25
      KN-3012-15 | promise: - | waiting: rủi ro | owner: Linh | source: Khoa 14:27
  - { at: "14:33", from: Phúc, say: "em vote lẩu dê" }
  - { at: "14:35", from: Thảo, say: "Anh Tín tăng ca, 7h kém 20 tối mới cầm máy được. Chị chốt lại với ảnh giờ đó rồi" }
  - { at: "14:37", from: Khoa, say: "Nghĩa có mã rồi, check-in xong, xác nhận hết vấn đề" }
  - { at: "14:38", from: Vy, say: "em ko ăn được dê 🥲" }
  - { at: "14:40", from: Khoa, say: "vừa bắt thêm GD-69790: chú Năm rút tiền sai tên chủ tài khoản, chờ NH trả về, hứa 8h tối nhắn tin" }
  - { at: "14:41", from: Thảo, say: "IT nói quà chị Oanh chắc tối nay có, nhưng lịch mail cứ để nguyên" }
  - from: Tuấn
    review:
      - { case: GD-69702, kind: wrong-time }
      - { case: GD-69755, kind: closed-case }
      - { case: GD-69790, kind: missing-case }
  - { at: "14:45", from: Phúc, say: "Em lấy anh Tín với chú Năm. Thôi lẩu gà vậy" }
  - from: Thảo
    draft: |
      [BATON v2]
      GD-69702 | promise: gọi điện 18:40 | waiting: đối soát | owner: Phúc | source: Thảo 14:35
      KN-3012-12 | promise: thư điện tử 2026-12-31 10:30 | waiting: kỹ thuật | owner: ? | source: Thảo 14:23
      KN-3012-15 | promise: - | waiting: rủi ro | owner: Linh | source: Khoa 14:27
      GD-69790 | promise: nhắn tin 20:00 | waiting: ngân hàng | owner: Phúc | source: Khoa 14:40
  - { at: "14:47", from: Phúc, say: "@ledger claim GD-69702 v2" }
  - { at: "14:48", from: Linh, say: "@ledger claim KN-3012-15 v2" }
  - { from: Khoa, review: [] }
