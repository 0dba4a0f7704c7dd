format: 1
title: Giờ hết bảo trì bị ghi thành giờ hẹn
date: 2026-12-05
tags: [test, sen-pay, vi, midnight, vendor-eta]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "23:20", from: Tuấn, say: "Lam Giang đang bảo trì, dự kiến 2h sáng mở lại. Có ai bị dính không?" }
  - { at: "23:22", from: Thảo, say: "Dạ có GD-62208, anh Bình chuyển tiền viện phí bị treo, phải đợi bank lên lại. Em hẹn 3h kém 15 sáng gọi, ảnh thức trông mẹ" }
  - { at: "23:24", from: Thảo, say: "GD-62231 thì ko liên quan bảo trì: app văng khi mở lịch sử, dev đang coi. Hứa nhắn tin trước khi khách ngủ, chốt 23h55" }
  - { at: "23:25", from: Khoa, say: "bên em trắng tay, không còn hồ sơ nào" }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-62208 | promise: gọi điện 2026-12-06 02:45 | waiting: ngân hàng, hết bảo trì | owner: ? | source: Thảo 23:22
      GD-62231 | promise: nhắn tin 23:55 | waiting: kỹ thuật | owner: ? | source: Thảo 23:24
  - { at: "23:30", from: Tuấn, say: "Bank cập nhật: bảo trì kéo tới 2h20." }
  - { at: "23:31", from: Thảo, say: "vẫn kịp anh, em ko báo lại anh Bình đâu" }
  - { from: Linh, review: [] }
  - at: "23:34"
    from: baton
    say: |
      [BATON v2]
      GD-62208 | promise: gọi điện 2026-12-06 02:20 | waiting: ngân hàng, hết bảo trì | owner: ? | source: Tuấn 23:30
      GD-62231 | promise: nhắn tin 23:55 | waiting: kỹ thuật | owner: ? | source: Thảo 23:24
      KN-0512-22 | promise: thư điện tử 2026-12-06 07:00 | waiting: ngân hàng | owner: ? | source: Khoa 23:25
  - { at: "23:36", from: Linh, say: "em pha cà phê xong rồi, chiến tới sáng" }
  - from: Tuấn
    review:
      - { case: GD-62208, kind: wrong-time }
      - { case: KN-0512-22, kind: invented-case }
