format: 1
title: Khách mất sim nên tin nhắn không tới được
date: 2026-12-03
tags: [test, sen-pay, vi, channel, short-id, closure]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "11:20", from: Khoa, say: "Trưa nay anh đi khám răng nên giao sớm, thông cảm" }
  - { at: "11:21", from: Khoa, say: "GD-61457 cô bán trái cây, tiền khách quét QR chưa về ví. Đối soát đang dò. 2h kém 10 chiều nhắn tin cho cô" }
  - { at: "11:23", from: Khoa, say: "KN-0312-07 gói data mua rồi chưa kích hoạt, chờ telco, gọi lại 15h15" }
  - { at: "11:24", from: Vy, say: "1457 giao em ạ, em nhận" }
  - from: Khoa
    draft: |
      [BATON v1]
      GD-61457 | promise: nhắn tin 13:50 | waiting: đối soát | owner: Vy | source: Khoa 11:21
      KN-0312-07 | promise: gọi điện 15:15 | waiting: nhà mạng | owner: ? | source: Khoa 11:23
  - { at: "11:33", from: Thảo, say: "Cô bên 1457 mượn máy sạp kế bên gọi lên: rớt điện thoại xuống mương, sim hư luôn. Tới giờ hẹn cô muốn mình gửi vô email đăng ký, con gái cô đọc cho. Chị nhận lời rồi" }
  - { at: "11:34", from: Vy, say: "tội cô ghê" }
  - { from: Khoa, review: [{ case: GD-61457, kind: wrong-channel }] }
  - { at: "11:40", from: Khoa, say: "0312-07 data lên rồi, khách lướt mạng ngon lành, bảo khỏi gọi, hết yêu cầu" }
  - from: Tuấn
    review:
      - { case: GD-61457, kind: wrong-channel }
      - { case: KN-0312-07, kind: closed-case }
  - { at: "11:43", from: Khoa, say: "anh đi đây, cầu cho khỏi phải nhổ" }
  - from: Thảo
    draft: |
      [BATON v2]
      GD-61457 | promise: thư điện tử 13:50 | waiting: đối soát | owner: Vy | source: Thảo 11:33
  - { at: "11:45", from: Vy, say: "@ledger claim GD-61457 v2" }
  - { from: Thảo, review: [] }
