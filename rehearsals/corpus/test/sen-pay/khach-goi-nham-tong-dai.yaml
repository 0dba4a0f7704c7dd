format: 1
title: Khách gọi vào số cá nhân, hồ sơ tạo sau
date: 2026-11-27
tags: [test, sen-pay, vi, no-case-id]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:20", from: Khoa, say: "Có bà Năm bán bún gọi thẳng vô số em, tiền khách trả chưa thấy về. Em chưa lên hệ thống được, đang chờ đối soát. Em hứa 4h chiều gọi lại bà" }
  - { at: "13:22", from: Phúc, say: "vụ bà Năm em nhận" }
  - at: "13:23"
    from: Khoa
    draft: |
      [BATON v1]
      NEW-1 | promise: gọi điện 16:00 | waiting: đối soát | owner: Phúc | source: Khoa 13:20
  - { at: "13:24", from: Phúc, say: "@ledger nhận NEW-1 v1" }
  - { at: "13:25", from: Tuấn, review: [] }
  - { at: "13:45", from: Khoa, say: "Tạo được hồ sơ cho bà Năm rồi nha: KN-2711-08, giờ hẹn giữ nguyên" }
  - at: "13:46"
    from: Khoa
    draft: |
      [BATON v2]
      KN-2711-08 | promise: gọi điện 16:00 | waiting: đối soát | owner: Phúc | source: Khoa 13:20
  - { at: "13:47", from: Tuấn, review: [] }
