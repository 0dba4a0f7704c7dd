format: 1
title: Khách đòi hoàn tiền, lúc đầu chưa ai hứa, sau trưởng ca mới hứa
date: 2026-10-21
tags: [dev, sen-pay, promises, vi, day-only, near-miss, several]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:40", from: Khoa, say: "KN-2110-07 bà Nguyệt mua nồi online nhận cục gạch, đòi mình hoàn 2tr trước thứ sáu. Anh KHÔNG hứa hoàn nha, chỉ hẹn 16h30 gọi. Đang chờ shop giải trình" }
  - { at: "13:41", from: Vy, say: "gạch thiệt hả anh" }
  - { from: Khoa, say: "gạch ống, gói kỹ lắm" }
  - { at: "13:43", from: Thảo, say: "GD-59120 anh Trí hỏi vì sao bị giới hạn chuyển tiền, chờ bên risk. Chị hứa trong hôm nay sẽ email trả lời, ko nói giờ" }
  - { at: "13:44", from: Thảo, say: "GD-59146 bé Uyên, chờ bé gửi ảnh biên lai. nhắn tin nhắc lúc 6h tối" }
  - { at: "13:45", from: Khoa, say: "GD-59161 ông Phước liên kết thẻ lỗi, chờ Lam Giang. 9h sáng mai gọi" }
  - at: "13:46"
    from: Khoa
    draft: |
      [BATON v1]
      KN-2110-07 | promise: gọi điện 16:30 | waiting: cửa hàng | owner: ? | source: Khoa 13:40
      GD-59120 | promise: thư điện tử 2026-10-21 | waiting: rủi ro | owner: ? | source: Thảo 13:43
      GD-59146 | promise: nhắn tin 18:00 | waiting: khách, ảnh biên lai | owner: ? | source: Thảo 13:44
      GD-59161 | promise: gọi điện 2026-10-22 09:00 | waiting: ngân hàng | owner: ? | source: Khoa 13:45
  - { at: "13:48", from: Linh, say: "@ledger nhận GD-59120 v1" }
  - { at: "13:49", from: Thảo, review: [] }
  - { at: "14:02", from: Tuấn, say: "Bà Nguyệt gọi thẳng lên anh. Coi clip mở hộp rồi, anh đã hứa với bà ngày 26/10 hoàn đủ 2tr. Cuộc gọi chiều nay giữ nguyên, vẫn chờ shop." }
  - { at: "14:03", from: Phúc, say: "còn cục gạch tính sao anh" }
  - { at: "14:04", from: Thảo, review: [{ case: KN-2110-07, kind: wrong-time }] }
