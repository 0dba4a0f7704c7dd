format: 1
title: Khách đi coi thi nên không nghe máy được
date: 2026-11-09
tags: [dev, sen-pay, vi, channel, closure, by-customer]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:35", from: Thảo, say: "Ca chiều ơi, sáng nay nhẹ, chị còn 2 hồ sơ thôi" }
  - { at: "13:36", from: Thảo, say: "GD-48213 cô Nhung nạp 1tr2 từ thẻ, bank trừ rồi mà ví chưa lên. Đang chờ Lam Giang tra soát, chị hẹn 3 rưỡi chiều gọi lại cô" }
  - { at: "13:38", from: Thảo, say: "GD-48230 anh Đạt mua thẻ cào 200k ko thấy mã, chờ Sóng Biếc cấp lại. Hứa nhắn tin cho ảnh lúc 16h" }
  - { at: "13:39", from: Linh, say: "dạ em thấy rồi, để em cất cơm đã" }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-48213 | promise: gọi điện 15:30 | waiting: ngân hàng, tra soát | owner: ? | source: Thảo 13:36
      GD-48230 | promise: nhắn tin 16:00 | waiting: nhà mạng, cấp lại mã thẻ | owner: ? | source: Thảo 13:38
  - { at: "13:47", from: Khoa, say: "Cô Nhung vừa vào chat, chiều cô coi thi tới tối, ko được nghe máy. Cô dặn cứ SMS, giờ thì như cũ. Em ok với cô rồi" }
  - { at: "13:49", from: Thảo, say: "Ừ. Còn anh Đạt nhận được mã rồi nha, nạp xong, cảm ơn rối rít. Chị đóng luôn" }
  - { at: "13:50", from: Phúc, say: "ước gì ai cũng dễ thương vậy" }
  - from: Tuấn
    review:
      - { case: GD-48213, kind: wrong-channel }
      - { case: GD-48230, kind: closed-case }
  - { at: "13:53", from: Linh, say: "Vụ cô Nhung em nhận nha chị" }
  - from: Thảo
    draft: |
      [BATON v2]
      GD-48213 | promise: nhắn tin 15:30 | waiting: ngân hàng, tra soát | owner: Linh | source: Khoa 13:47
  - { at: "13:55", from: Linh, say: "@ledger claim GD-48213 v2" }
  - { from: Tuấn, review: [] }
