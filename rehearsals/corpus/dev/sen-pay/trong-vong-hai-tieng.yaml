format: 1
title: Phiếu tính cả cuối tuần vào ba ngày làm việc
date: 2026-12-03
tags: [dev, sen-pay, promises, vi, span, action, faulty-ticket]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "14:20", from: Khoa, say: "KN-0312-04 chú Tám ko đăng nhập được, chờ kỹ thuật. Anh vừa cúp máy xong, hứa trong vòng 2 tiếng gọi lại" }
  - { at: "14:22", from: Thảo, say: "GD-61550 chị Diệp bị thu nhầm phí 350k. Nãy chị hứa hoàn tiền trong 3 ngày làm việc, ko tính hôm nay, t7 CN nghỉ. Ko chờ ai" }
  - { at: "14:23", from: Thảo, say: "GD-61573 anh Hòa trả tiền cà phê mà quán chưa thấy, chờ quán kiểm. 5 rưỡi chiều nhắn tin" }
  - { at: "14:24", from: Khoa, say: "GD-61588 nạp 4G chưa vô, chờ Sóng Biếc. mail khách 19h" }
  - { from: Linh, say: "từ từ, máy em đang cập nhật 😩" }
  - at: "14:25"
    from: baton
    say: |
      [BATON v1]
      KN-0312-04 | promise: gọi điện 16:20 | waiting: kỹ thuật | owner: ? | source: Khoa 14:20
      GD-61550 | promise: hoàn tiền 2026-12-06 | waiting: - | owner: ? | source: Thảo 14:22
      GD-61573 | promise: nhắn tin 17:30 | waiting: cửa hàng | owner: ? | source: Thảo 14:23
      GD-61588 | promise: thư điện tử 19:00 | waiting: nhà mạng | owner: ? | source: Khoa 14:24
  - { at: "14:26", from: Tuấn, review: [{ case: GD-61550, kind: wrong-time }] }
  - { at: "14:28", from: Vy, say: "em nhận chị Diệp với chú Tám ạ" }
  - at: "14:29"
    from: Thảo
    draft: |
      [BATON v2]
      KN-0312-04 | promise: gọi điện 16:20 | waiting: kỹ thuật | owner: Vy | source: Khoa 14:20
      GD-61550 | promise: hoàn tiền 2026-12-08 | waiting: - | owner: Vy | source: Thảo 14:22
      GD-61573 | promise: nhắn tin 17:30 | waiting: cửa hàng | owner: ? | source: Thảo 14:23
      GD-61588 | promise: thư điện tử 19:00 | waiting: nhà mạng | owner: ? | source: Khoa 14:24
  - { at: "14:30", from: Vy, say: "@ledger nhận GD-61550 v2" }
  - { at: "14:33", from: Khoa, say: "Sóng Biếc nói trong 24 tiếng sẽ đẩy bù. Họ nói thôi, anh chưa báo khách" }
  - { at: "14:34", from: Tuấn, review: [] }
