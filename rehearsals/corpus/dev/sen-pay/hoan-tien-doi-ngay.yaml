format: 1
title: Ngày hoàn tiền bị dời, cuộc gọi vẫn giữ
date: 2026-11-10
tags: [dev, sen-pay, promises, vi, several, action, day-only, moved]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:32", from: Thảo, say: "giao lẹ nha, chị trễ giờ đón con rồi" }
  - { at: "13:33", from: Thảo, say: "GD-60214 anh Khang đóng học phí bị trừ 2 lần, dư 1tr8. Chị hứa chậm nhất thứ năm tuần này hoàn tiền, với 4h chiều nay gọi ảnh. Đang chờ đối soát khớp số" }
  - { at: "13:35", from: Khoa, say: "GD-60237 co Lan rut tien bi treo, cho bank, bank noi thu sau moi co ket qua. minh chi hen 17h15 nhan tin cho co" }
  - { at: "13:36", from: Khoa, say: "KN-1011-12 ban Nhi ko doi duoc so dt, cho IT. mail 18h" }
  - { at: "13:37", from: Phúc, say: "anh Khang để em" }
  - at: "13:38"
    from: Thảo
    draft: |
      [BATON v1]
      GD-60214 | promise: gọi điện 16:00; hoàn tiền 2026-11-12 | waiting: đối soát | owner: Phúc | source: Thảo 13:33
      GD-60237 | promise: nhắn tin 17:15 | waiting: ngân hàng | owner: ? | source: Khoa 13:35
      KN-1011-12 | promise: thư điện tử 18:00 | waiting: kỹ thuật | owner: ? | source: Khoa 13:36
  - { at: "13:39", from: Phúc, say: "@ledger nhận GD-60214 v1" }
  - { at: "13:44", from: Khoa, say: "bank lai lui vu co Lan sang ngay 16. hen cua minh ko doi" }
  - { at: "13:45", from: Tuấn, review: [] }
  - { at: "13:56", from: Phúc, say: "đối soát kêu ko kịp, vẫn chờ họ. Em chat xin lỗi anh Khang, chốt lại với ảnh là thứ sáu 13/11 hoàn. 4h vẫn gọi" }
  - { at: "13:57", from: Vy, say: "thứ sáu ngày 13 luôn 😬" }
  - { at: "13:58", from: Tuấn, review: [{ case: GD-60214, kind: wrong-time }] }
