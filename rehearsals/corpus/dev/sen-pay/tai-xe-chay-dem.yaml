format: 1
title: Tài xế chạy đêm và những cái hẹn sau nửa đêm
date: 2026-11-14
tags: [dev, sen-pay, vi, midnight, spoken-time, channel]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "23:05", from: Thảo, say: "Buồn ngủ díu mắt rồi, giao lẹ nè" }
  - { at: "23:06", from: Thảo, say: "GD-53318 anh Lộc tài xế, rút tiền cuốc xe báo lỗi 96. Chờ dev. Ảnh chạy tới khuya nên hẹn 12 rưỡi đêm nay gọi" }
  - { at: "23:08", from: Thảo, say: "KN-1411-19 chị Quyên, trả tiền lẩu rồi mà quán nói chưa nhận. Chờ quán gửi bill. 8h sáng mai mình mail cho chỉ" }
  - { at: "23:09", from: Phúc, say: "nghe lẩu đói ngang. Em ôm cả 2 nhé" }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-53318 | promise: gọi điện 2026-11-15 00:30 | waiting: kỹ thuật | owner: Phúc | source: Thảo 23:06
      KN-1411-19 | promise: thư điện tử 2026-11-15 08:00 | waiting: cửa hàng, hóa đơn | owner: Phúc | source: Thảo 23:08
  - { at: "23:12", from: Phúc, say: "@ledger claim GD-53318 v1" }
  - { at: "23:12", from: Phúc, say: "@ledger claim KN-1411-19 v1" }
  - { from: Thảo, review: [] }
  - { at: "23:31", from: Thảo, say: "Chưa kịp về. Anh Lộc dính cuốc đi sân bay, xin 1h15 sáng hẵng gọi, chị đồng ý rồi" }
  - { at: "23:34", from: Khoa, say: "Quán gửi bill rồi, phần họ xong. Hồ sơ chị Quyên giờ nằm bên đối soát chờ khớp số" }
  - { at: "23:36", from: Khoa, say: "mà hộp mail của chỉ bị đầy, chỉ kêu đổi qua tin nhắn, vẫn 8h sáng" }
  - from: Tuấn
    review:
      - { case: GD-53318, kind: wrong-time }
      - { case: KN-1411-19, kind: wrong-waiting }
      - { case: KN-1411-19, kind: wrong-channel }
