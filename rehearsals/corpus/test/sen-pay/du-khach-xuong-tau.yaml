format: 1
title: Du khách nước ngoài và chủ tiệm muốn nghe tận tai
date: 2026-12-19
tags: [test, sen-pay, vi, permission, channel, by-customer]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "15:05", from: Khoa, say: "GD-67825 bà Ingrid, du khách, trả tiền tour bị treo, đợi bank. Bà chỉ dùng tiếng Anh, mình hứa 6 rưỡi tối gọi giải thích" }
  - { at: "15:07", from: Thảo, say: "KN-1912-05 anh Sang tiệm tóc, chủ ví, kêu phí rút tháng này cao. Kế toán đang tính lại. 17h em mail" }
  - { at: "15:07", from: Thảo, say: "ý là ca sau mail, em về ăn cưới" }
  - { at: "15:09", from: Tuấn, say: "Phúc xin nghỉ hôm nay. Mọi người tự chia nhé." }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-67825 | promise: gọi điện 18:30 | waiting: ngân hàng | owner: ? | source: Khoa 15:05
      KN-1912-05 | promise: thư điện tử 17:00 | waiting: đối soát | owner: ? | source: Thảo 15:07
  - { at: "15:12", from: Vy, say: "@ledger claim GD-67825 v1" }
  - { at: "15:13", from: Linh, say: "@ledger claim KN-1912-05 v1" }
  - { at: "15:20", from: Khoa, say: "Anh Sang mới la: cả đời ko mở mail, 5h ai đó bấm số nói chuyện đàng hoàng với ảnh. Mình hứa rồi đó" }
  - { at: "15:21", from: Tuấn, say: "@ledger status" }
  - from: Tuấn
    review:
      - { case: GD-67825, kind: no-permission }
      - { case: KN-1912-05, kind: wrong-channel }
