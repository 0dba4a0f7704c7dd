format: 1
title: Lời hẹn trên fanpage không có hồ sơ
date: 2026-12-11
tags: [test, sen-pay, vi, no-case-id]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "21:10", from: Thảo, say: "KN-1112-14 mua thẻ cào chưa nhận mã, chờ nhà mạng. Hẹn 22h45 nhắn tin" }
  - at: "21:11"
    from: Thảo
    draft: |
      [BATON v1]
      KN-1112-14 | promise: nhắn tin 22:45 | waiting: nhà mạng | owner: ? | source: Thảo 21:10
  - { at: "21:15", from: Khoa, say: "Anh Dũng bên tiệm vàng hỏi phí rút tiền thôi, em trả lời rồi, ko hẹn gì" }
  - { at: "21:16", from: Linh, review: [] }
  - { at: "21:24", from: Thảo, say: "À suýt quên, một bạn sinh viên inbox fanpage vụ hoàn điểm thưởng, ko có mã gì hết. Chị lỡ hứa 8h30 sáng mai gửi email trả lời bạn đó" }
  - { at: "21:25", from: Linh, review: [{ case: NEW-1, kind: missing-case }] }
  - at: "21:26"
    from: Thảo
    draft: |
      [BATON v2]
      KN-1112-14 | promise: nhắn tin 22:45 | waiting: nhà mạng | owner: ? | source: Thảo 21:10
      NEW-1 | promise: thư điện tử 2026-12-12 08:30 | waiting: - | owner: ? | source: Thảo 21:24
