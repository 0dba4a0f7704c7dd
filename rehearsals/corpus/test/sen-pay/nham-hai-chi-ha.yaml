format: 1
title: Báo dời hẹn nhầm người rồi rút lại
date: 2026-12-11
tags: [test, sen-pay, vi, taken-back, hypothetical, near-miss]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "09:15", from: Thảo, say: "Bàn giao: GD-65126, chị Hạnh, phí chung cư thanh toán rồi vẫn bị nhắc nợ. Chờ đối soát gửi ủy nhiệm chi. Gọi chị lúc 11 rưỡi trưa" }
  - { at: "09:17", from: Thảo, say: "GD-65162 anh Quốc, hoàn 500k chẵn tiền cọc xe đạp, ko đợi ai, hứa 13h hoàn và SMS" }
  - { at: "09:18", from: Vy, say: "Anh Quốc em nhận ạ" }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-65126 | promise: gọi điện 11:30 | waiting: đối soát, ủy nhiệm chi | owner: ? | source: Thảo 09:15
      GD-65162 | promise: hoàn tiền 13:00; nhắn tin 13:00 | waiting: - | owner: Vy | source: Thảo 09:17
  - { at: "09:20", from: Vy, say: "@ledger claim GD-65162 v1" }
  - { at: "09:26", from: Khoa, say: "chị Hạnh dời qua 3h chiều nha" }
  - { at: "09:28", from: Khoa, say: "KHOAN, bỏ tin trên. Đó là chị Hạnh nhân sự dời lịch họp với em. Khách của 126 không đổi gì hết" }
  - { from: Tuấn, review: [] }
  - { at: "09:33", from: Vy, say: "Giả sử anh Quốc đòi gọi thay vì nhắn thì em có được đổi ko ạ" }
  - { at: "09:34", from: Tuấn, say: "Khách yêu cầu thì đổi và báo lên đây. Ảnh có đòi không?" }
  - { at: "09:34", from: Vy, say: "dạ ko, em hỏi phòng hờ" }
  - { from: Thảo, review: [] }
