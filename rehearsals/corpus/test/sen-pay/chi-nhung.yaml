format: 1
title: Ngày hoàn tiền bị dời, giờ gọi giữ nguyên
date: 2026-11-03
tags: [test, sen-pay, promises, vi, day-only, several, correction]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:40", from: Thảo, say: "GD-57120 chị Nhung trả tiền điện bị trừ 2 lần, 1tr4. Chờ đối soát. Chị hứa chậm nhất thứ năm tuần này hoàn tiền" }
  - { at: "13:41", from: Thảo, say: "với 5h chiều nay gọi báo tiến độ nữa" }
  - { at: "13:42", from: Phúc, say: "em nhận chị Nhung" }
  - { at: "13:44", from: Khoa, say: "KN-0311-05 anh Lâm ko nhận được OTP, chờ nhà mạng, họ nói thứ sáu mới xong. Mình chỉ hẹn ảnh 18h30 email thôi" }
  - { at: "13:45", from: Vy, say: "ko có OTP tới thứ sáu chắc ảnh khóc" }
  - at: "13:46"
    from: Thảo
    draft: |
      [BATON v1]
      GD-57120 | promise: hoàn tiền 2026-11-05; gọi điện 17:00 | waiting: đối soát | owner: Phúc | source: Thảo 13:41
      KN-0311-05 | promise: thư điện tử 18:30 | waiting: nhà mạng | owner: ? | source: Khoa 13:44
  - { at: "13:47", from: Phúc, say: "@ledger claim GD-57120 v1" }
  - { at: "13:49", from: Tuấn, review: [] }
  - { at: "13:58", from: Thảo, say: "Đối soát kẹt chốt sổ. Chị xin lại với chị Nhung rồi, khách chịu lùi ngày hoàn sang 9/11. Cuộc gọi chiều nay y cũ" }
  - { at: "13:59", from: Phúc, say: "dạ" }
  - { at: "14:01", from: Tuấn, review: [{ case: GD-57120, kind: wrong-time }] }
