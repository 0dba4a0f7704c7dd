format: 1
title: Gọi xong rồi, còn lại khoản hoàn tiền quá hạn mức người nhận
date: 2026-12-14
tags: [dev, sen-pay, promises, vi, several, action, day-only, fulfilled, permission]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "20:40", from: Thảo, say: "GD-62408 chị Sương mua vé tàu tết bị trừ trùng 2tr4. Hứa 2 việc: 9 rưỡi tối nay gọi, và hoàn tiền chậm nhất ngày 17. Ko chờ bên nào" }
  - { at: "20:42", from: Khoa, say: "KN-1412-09 anh Luan vi hien sai so du, cho dev. 22h nhan tin" }
  - { at: "20:43", from: Khoa, say: "GD-62431 co Ba dong tien nuoc chua gach no, cho ke toan. 8h30 sang mai goi" }
  - { at: "20:44", from: Linh, say: "em thấy rồi, đang ăn dở tô bún" }
  - at: "20:45"
    from: Thảo
    draft: |
      [BATON v1]
      GD-62408 | promise: gọi điện 21:30; hoàn tiền 2026-12-17 | waiting: - | owner: ? | source: Thảo 20:40
      KN-1412-09 | promise: nhắn tin 22:00 | waiting: kỹ thuật | owner: ? | source: Khoa 20:42
      GD-62431 | promise: gọi điện 2026-12-15 08:30 | waiting: đối soát | owner: ? | source: Khoa 20:43
  - { at: "20:46", from: Tuấn, review: [] }
  - { at: "20:55", from: Thảo, say: "Chị gọi chị Sương sớm luôn rồi, tối nay khỏi gọi nữa. Tiền thì chưa hoàn, hạn như cũ" }
  - { at: "20:56", from: Phúc, say: "em nhận anh Luân" }
  - at: "20:57"
    from: Thảo
    draft: |
      [BATON v2]
      GD-62408 | promise: hoàn tiền 2026-12-17 | waiting: - | owner: ? | source: Thảo 20:55
      KN-1412-09 | promise: nhắn tin 22:00 | waiting: kỹ thuật | owner: Phúc | source: Khoa 20:42
      GD-62431 | promise: gọi điện 2026-12-15 08:30 | waiting: đối soát | owner: ? | source: Khoa 20:43
  - { at: "20:58", from: Phúc, say: "@ledger nhận KN-1412-09 v2" }
  - { at: "20:59", from: Vy, say: "vé tàu hết phải gọi thì em lấy ạ" }
  - { from: Vy, say: "@ledger nhận GD-62408 v2" }
  - { at: "21:01", from: Tuấn, review: [{ case: GD-62408, kind: no-permission }] }
