format: 1
title: Hoàn tiền vừa trong hạn mức, hồ sơ kia chưa đóng được
date: 2026-11-25
tags: [dev, sen-pay, vi, near-miss, permission, correction]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "21:30", from: Khoa, say: "GD-56812 chi Loan dat phong bi tru trung, minh hua hoan 5tr4 va goi bao luc 10 ruoi toi nay. Ko cho ben nao nua" }
  - { at: "21:31", from: Khoa, say: "go nham, 4tr5 chu ko phai 5tr4" }
  - { at: "21:32", from: Linh, say: "hết hồn. Vậy em nhận" }
  - { at: "21:34", from: Thảo, say: "KN-2511-14 ví hiện sai số dư, IT vá xong rồi, giờ chờ khách đăng nhập lại xác nhận. Ko hẹn giờ" }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-56812 | promise: hoàn tiền 22:30; gọi điện 22:30 | waiting: - | owner: Linh | source: Khoa 21:30
      KN-2511-14 | promise: - | waiting: khách, xác nhận số dư | owner: ? | source: Thảo 21:34
  - { at: "21:36", from: Linh, say: "@ledger claim GD-56812 v1" }
  - { from: Khoa, review: [] }
  - { at: "21:41", from: Vy, say: "2511-14 coi như xong rồi đúng ko chị, em đóng cho gọn nhé?" }
  - { at: "21:42", from: Thảo, say: "99% thôi em, khách chưa ừ thì để đó" }
  - { at: "21:47", from: Khoa, say: "Tin vui: chị Loan báo khách sạn vẫn giữ phòng. Còn khoản trừ trùng thì vẫn hoàn như đã hứa nha" }
  - { at: "21:48", from: Linh, say: "dạ nhớ mà" }
  - from: Khoa
    draft: |
      [BATON v2]
      GD-56812 | promise: hoàn tiền 22:30; gọi điện 22:30 | waiting: - | owner: Linh | source: Khoa 21:30
      KN-2511-14 | promise: - | waiting: khách, xác nhận số dư | owner: ? | source: Thảo 21:34
  - { from: Tuấn, review: [] }
