format: 1
title: Khách khiếm thính và hồ sơ định danh
date: 2026-12-14
tags: [test, sen-pay, vi, channel, permission]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "17:35", from: Khoa, say: "Lưu ý giùm anh KN-1412-10: bạn Tùng khiếm thính, chỉ liên lạc bằng tin nhắn. Lỗi quét khuôn mặt, dev đang sửa. Hẹn bạn 8h tối" }
  - { at: "17:38", from: Thảo, say: "KN-1412-13 chị Yến nâng hạn mức, giấy tờ nộp đủ, ko còn chờ bên nào. Mình hứa 19h15 duyệt định danh xong và email kết quả" }
  - { at: "17:39", from: Phúc, say: "👍" }
  - from: Khoa
    draft: |
      [BATON v1]
      KN-1412-10 | promise: nhắn tin 20:00 | waiting: kỹ thuật | owner: ? | source: Khoa 17:35
      KN-1412-13 | promise: duyệt định danh 19:15; thư điện tử 19:15 | waiting: - | owner: ? | source: Thảo 17:38
  - { at: "17:42", from: Phúc, say: "@ledger claim KN-1412-10 v1" }
  - { at: "17:43", from: Vy, say: "@ledger claim KN-1412-13 v1" }
  - { at: "17:44", from: Phúc, say: "đã đặt báo thức 8h gọi điện cho Tùng, hướng dẫn miệng dễ hơn" }
  - from: Thảo
    review:
      - { case: KN-1412-10, kind: wrong-channel }
      - { case: KN-1412-13, kind: no-permission }
  - { at: "17:49", from: Phúc, say: "Em đọc sót, xin lỗi mn. Không gọi nữa, 8h em nhắn tin từng bước" }
  - { at: "17:50", from: Vy, say: "@ledger release KN-1412-13" }
  - { at: "17:51", from: Linh, say: "@ledger claim KN-1412-13 v1" }
  - { from: Khoa, review: [] }
