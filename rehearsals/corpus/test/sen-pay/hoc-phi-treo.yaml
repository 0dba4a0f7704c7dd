format: 1
title: Học phí bị trừ hai lần và khoản hoàn lớn hơn lúc đầu
date: 2026-12-01
tags: [test, sen-pay, vi, permission, correction, by-customer]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:30", from: Thảo, say: "Đầu tháng là mùa học phí. GD-60314 chị Diễm đóng tiền trường cho con bị trừ dư 3tr6. Chứng từ đủ, chẳng phải đợi ai. Chị cam kết 4 rưỡi chiều hoàn hết khoản dư và gọi báo" }
  - { at: "13:31", from: Phúc, say: "Em nhận chị Diễm" }
  - { at: "13:33", from: Thảo, say: "KN-0112-06 anh Kiên không đổi được số điện thoại, chờ ảnh gửi hình căn cước. Hẹn 18h email" }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-60314 | promise: hoàn tiền 16:30; gọi điện 16:30 | waiting: - | owner: Phúc | source: Thảo 13:30
      KN-0112-06 | promise: thư điện tử 18:00 | waiting: khách, hình căn cước | owner: ? | source: Thảo 13:33
  - { at: "13:36", from: Phúc, say: "@ledger claim GD-60314 v1" }
  - { from: Tuấn, review: [] }
  - { at: "13:45", from: Thảo, say: "Chết, chị Diễm có 2 đứa, đứa nào cũng bị trừ dư 3tr6. Tổng hoàn 7tr2, chung hồ sơ đó, chị đã xác nhận lại với khách là hoàn đủ, giờ ko đổi" }
  - { at: "13:46", from: Phúc, say: "dạ để em sửa số trong ghi chú" }
  - { at: "13:49", from: Khoa, say: "anh Kiên gửi đủ hình rồi nhé, anh chuyển qua chống gian lận thẩm tra, đang đợi bên đó" }
  - from: Thảo
    review:
      - { case: GD-60314, kind: no-permission }
      - { case: KN-0112-06, kind: wrong-waiting }
