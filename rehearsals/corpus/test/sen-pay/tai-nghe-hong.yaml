format: 1
title: Người nhận hồ sơ không gọi ra được cả ca
date: 2026-12-09
tags: [test, sen-pay, vi, permission, closure]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "13:42", from: Linh, say: "Báo trước: máy nhánh của em chết, mai mới được thay. Cả ca nay em ko gọi ra được cuộc nào, chỉ mail với SMS thôi" }
  - { at: "13:44", from: Thảo, say: "Xui dữ. Chị gửi: KN-0912-04 ông cụ Phán hỏi tiền lãi túi tiết kiệm, chờ kế toán tính lại, hẹn điện thoại cho cụ lúc 15h45" }
  - { at: "13:45", from: Thảo, say: "GD-64019 vé tàu chưa xuất, chờ người bán, email 16h20" }
  - { at: "13:47", from: Khoa, say: "GD-64088 nap vi bi cham, doi ngan hang, nhan tin cho khach 6h toi" }
  - from: Khoa
    draft: |
      [BATON v1]
      KN-0912-04 | promise: gọi điện 15:45 | waiting: đối soát, tính lại tiền lãi | owner: ? | source: Thảo 13:44
      GD-64019 | promise: thư điện tử 16:20 | waiting: cửa hàng | owner: ? | source: Thảo 13:45
      GD-64088 | promise: nhắn tin 18:00 | waiting: ngân hàng | owner: ? | source: Khoa 13:47
  - { at: "13:50", from: Linh, say: "@ledger claim GD-64019 v1" }
  - { at: "13:50", from: Linh, say: "@ledger claim KN-0912-04 v1" }
  - { at: "13:56", from: Khoa, say: "088 tien vao roi, khach check thay du, xong nhe" }
  - { at: "13:57", from: Vy, say: "anh Khoa cài bộ gõ đi ạ, em đọc muốn lé mắt" }
  - from: Tuấn
    review:
      - { case: KN-0912-04, kind: no-permission }
      - { case: GD-64088, kind: closed-case }
