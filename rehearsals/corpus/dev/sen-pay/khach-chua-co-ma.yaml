format: 1
title: Hẹn khách khi chưa kịp tạo hồ sơ
date: 2026-11-24
tags: [dev, sen-pay, vi, no-case-id]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:41", from: Khoa, say: "KN-2411-05 nạp tiền chưa vào ví, đang chờ ngân hàng. Hẹn nhắn tin cho khách lúc 16h30" }
  - at: "13:42"
    from: Khoa
    draft: |
      [BATON v1]
      KN-2411-05 | promise: nhắn tin 16:30 | waiting: ngân hàng | owner: ? | source: Khoa 13:41
  - { at: "13:43", from: Linh, review: [] }
  - { at: "13:50", from: Thảo, say: "Cô Hạnh bị trừ tiền hai lần, chưa có mã hồ sơ. Chị hẹn 15h15 gọi lại cho cô" }
  - { at: "13:51", from: Vy, say: "trưa nay ai đặt cơm vậy" }
  - { at: "13:52", from: Linh, review: [{ case: NEW-1, kind: missing-case }] }
  - at: "13:53"
    from: Thảo
    draft: |
      [BATON v2]
      KN-2411-05 | promise: nhắn tin 16:30 | waiting: ngân hàng | owner: ? | source: Khoa 13:41
      NEW-1 | promise: gọi điện 15:15 | waiting: - | owner: ? | source: Thảo 13:50
  - { at: "13:54", from: Phúc, say: "@ledger nhận NEW-1 v2" }
  - { at: "13:55", from: Tuấn, review: [] }
