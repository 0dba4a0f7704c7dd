format: 1
title: Ba ngày làm việc và một lời hẹn trong hai tiếng
date: 2026-12-10
tags: [test, sen-pay, promises, vi, span, day-only, near-miss]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "09:10", from: Khoa, say: "GD-64702 chú Sáu nạp nhầm gói 300k. Sáng nay anh hứa hoàn tiền trong 3 ngày làm việc, ko tính hôm nay, T7 CN nghỉ. Chờ telco thu hồi gói" }
  - { at: "09:15", from: Thảo, say: "KN-1012-02 bạn Trâm ko đăng nhập được, dev đang coi. Vừa cúp máy xong, hẹn trong vòng 2 tiếng gọi lại" }
  - { at: "09:16", from: Thảo, say: "GD-64731 anh Đạt chê trà sữa dở, đòi hoàn 85k. Chị chưa hứa hoàn gì hết, chờ quán trả lời, chỉ hẹn 14h nhắn tin" }
  - { at: "09:17", from: Linh, say: "dở mà uống hết ko chị" }
  - { from: Thảo, say: "hết sạch" }
  - { at: "09:18", from: Vy, say: "chú Sáu em nhận ạ" }
  - at: "09:20"
    from: Khoa
    draft: |
      [BATON v1]
      GD-64702 | promise: hoàn tiền 2026-12-15 | waiting: nhà mạng, thu hồi gói | owner: Vy | source: Khoa 09:10
      KN-1012-02 | promise: gọi điện 11:15 | waiting: kỹ thuật | owner: ? | source: Thảo 09:15
      GD-64731 | promise: nhắn tin 14:00 | waiting: cửa hàng | owner: ? | source: Thảo 09:16
  - { at: "09:21", from: Vy, say: "@ledger claim GD-64702 v1" }
  - { at: "09:22", from: Linh, say: "@ledger claim KN-1012-02 v1" }
  - { at: "09:26", from: Khoa, say: "telco nói mai thu hồi xong. Anh ko báo lại chú đâu, hẹn sao giữ vậy" }
  - { at: "09:28", from: Tuấn, review: [] }
