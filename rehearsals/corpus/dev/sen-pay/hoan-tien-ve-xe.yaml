format: 1
title: Tiền vé xe vượt hạn mức của người nhận
date: 2026-11-12
tags: [dev, sen-pay, vi, permission, short-id, closure]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:40", from: Vy, say: "Em tới rồi ạ, mưa ngập nguyên khúc đầu hẻm 😭 có gì giao em không" }
  - { at: "13:41", from: Thảo, say: "Có. GD-51904 vé xe bị trừ 2 lần, dư 780k. Xác minh xong hết, ko chờ ai. Đã hứa 15h bấm hoàn rồi nhắn tin cho khách" }
  - { at: "13:43", from: Thảo, say: "GD-51940 (số na ná, coi chừng lộn) thu nhầm phí 45k, cũng chỉ còn bấm hoàn, hứa hoàn và gửi mail lúc 15h20" }
  - { at: "13:45", from: Khoa, say: "của anh: KN-1211-02 ko nhận được OTP, IT đang xem log, hẹn gọi khách 17h" }
  - from: Khoa
    draft: |
      [BATON v1]
      GD-51904 | promise: hoàn tiền 15:00; nhắn tin 15:00 | waiting: - | owner: ? | source: Thảo 13:41
      GD-51940 | promise: hoàn tiền 15:20; thư điện tử 15:20 | waiting: - | owner: ? | source: Thảo 13:43
      KN-1211-02 | promise: gọi điện 17:00 | waiting: kỹ thuật, xem log | owner: ? | source: Khoa 13:45
  - { at: "13:48", from: Vy, say: "@ledger claim GD-51904 v1" }
  - { at: "13:48", from: Vy, say: "@ledger claim GD-51940 v1" }
  - { at: "13:54", from: Khoa, say: "vu OTP khach tu khoi dong lai may la nhan dc roi, khach xac nhan ok, anh dong 1211-02 nhe" }
  - { at: "13:55", from: Linh, say: "tắt đi bật lại, thuốc tiên muôn đời" }
  - from: Thảo
    review:
      - { case: GD-51904, kind: no-permission }
      - { case: KN-1211-02, kind: closed-case }
