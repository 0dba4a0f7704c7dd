format: 1
title: Ngân hàng lùi giờ trả kết quả, giờ hẹn khách vẫn giữ
date: 2026-11-10
tags: [dev, sen-pay, vi, vendor-eta, hypothetical, near-miss]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "14:02", from: Khoa, say: "KN-1011-04: chú Sáu rút 3tr về tài khoản từ hôm qua, lệnh treo. Đang đợi NH, họ nói cỡ 15h có kết quả" }
  - { at: "14:03", from: Khoa, say: "với chú thì mình hứa 5h kém 15 chiều nay alo, có kết quả hay chưa cũng alo" }
  - { at: "14:04", from: Phúc, say: "để tui lo vụ này, tuần trước tui tiếp chú rồi" }
  - { at: "14:06", from: Khoa, say: "ngon. Thêm GD-50177 quét QR bị lỗi, đang chờ khách gửi ảnh chụp màn hình, chưa hẹn hò gì" }
  - { at: "14:07", from: Vy, say: "50177 nếu lát em rảnh thì em coi, chưa dám chắc ạ" }
  - from: Khoa
    draft: |
      [BATON v1]
      KN-1011-04 | promise: gọi điện 16:45 | waiting: ngân hàng | owner: Phúc | source: Khoa 14:03
      GD-50177 | promise: - | waiting: khách, ảnh chụp màn hình | owner: ? | source: Khoa 14:06
  - { at: "14:10", from: Phúc, say: "@ledger claim KN-1011-04 v1" }
  - { at: "14:18", from: Khoa, say: "Lam Giang báo lại vụ chú Sáu: 16h15 mới xong" }
  - { at: "14:19", from: Phúc, say: "lỡ họ trễ nữa thì hay là xin chú dời qua 18h?" }
  - { at: "14:21", from: Tuấn, say: "Chừng nào trễ thật hẵng tính. Giờ chưa nói gì với chú hết, hẹn sao làm vậy." }
  - { from: Tuấn, review: [] }
