format: 1
title: Đổi người nhận xong vẫn còn sai kênh
date: 2026-11-18
tags: [dev, sen-pay, vi, permission, channel, by-customer]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "14:10", from: Khoa, say: "Hôm nay có khách Tây nha. GD-55086 ông Morten, liên kết thẻ ko được, đang chờ bank. Ổng ko biết chữ tiếng Việt nào, anh hứa 4h chiều gọi lại nói tiếng Anh" }
  - { at: "14:12", from: Thảo, say: "KN-1811-08 anh Thịnh khiếu nại hóa đơn nước bị gạch nợ trễ, chờ đối soát. Ảnh chỉ chịu nhận trả lời bằng email để lưu, dặn đừng gọi. Hẹn 17h15" }
  - { at: "14:13", from: Vy, say: "đã xem ạ" }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-55086 | promise: gọi điện 16:00 | waiting: ngân hàng | owner: ? | source: Khoa 14:10
      KN-1811-08 | promise: thư điện tử 17:15 | waiting: đối soát | owner: ? | source: Thảo 14:12
  - { at: "14:16", from: Linh, say: "@ledger claim GD-55086 v1" }
  - { at: "14:17", from: Vy, say: "@ledger claim KN-1811-08 v1" }
  - { at: "14:18", from: Vy, say: "17h15 em alo anh Thịnh luôn cho lẹ, khỏi soạn mail" }
  - from: Tuấn
    review:
      - { case: GD-55086, kind: no-permission }
      - { case: KN-1811-08, kind: wrong-channel }
  - { at: "14:23", from: Linh, say: "ủa em bấm mà chưa đọc kỹ, em trả lại nha" }
  - { at: "14:23", from: Linh, say: "@ledger release GD-55086" }
  - { at: "14:25", from: Phúc, say: "@ledger claim GD-55086 v1" }
  - { at: "14:26", from: Khoa, say: "tên ổng đọc là Mo-ten, đừng kêu Mót-tần như anh hồi sáng" }
  - { from: Khoa, review: [{ case: KN-1811-08, kind: wrong-channel }] }
