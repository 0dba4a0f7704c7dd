format: 1
title: Hai lời hẹn không mã, một khách tự xử lý xong
date: 2026-12-08
tags: [dev, sen-pay, vi, no-case-id]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "21:35", from: Thảo, say: "Chị đã hứa với anh Bảo là 9h sáng mai gửi email hướng dẫn đổi số điện thoại" }
  - { at: "21:38", from: Khoa, say: "Chú Sáu quét mã ko được, đang chờ kỹ thuật. Em chưa tạo hồ sơ, hẹn chú 22h30 gọi lại" }
  - at: "21:40"
    from: Khoa
    draft: |
      [BATON v1]
      NEW-1 | promise: thư điện tử 2026-12-09 09:00 | waiting: - | owner: ? | source: Thảo 21:35
      NEW-2 | promise: gọi điện 22:30 | waiting: kỹ thuật | owner: ? | source: Khoa 21:38
  - { at: "21:41", from: Vy, review: [] }
  - { at: "21:50", from: Khoa, say: "Chú Sáu báo quét được rồi, khỏi gọi nữa. Đóng nha" }
  - { at: "21:51", from: Vy, review: [{ case: NEW-2, kind: closed-case }] }
  - at: "21:52"
    from: Khoa
    draft: |
      [BATON v2]
      NEW-1 | promise: thư điện tử 2026-12-09 09:00 | waiting: - | owner: ? | source: Thảo 21:35
