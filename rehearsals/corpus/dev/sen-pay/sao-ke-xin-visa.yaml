format: 1
title: Phiếu mới rơi một hồ sơ và mọc thêm một hồ sơ lạ
date: 2026-11-23
tags: [dev, sen-pay, vi, permission, spoken-time]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "08:05", from: Thảo, say: "KN-2311-02 chị Uyên cần sao kê 6 tháng nộp visa. Ko vướng bên nào, chỉ việc xuất rồi mail, chị hứa 10h15 sáng nay" }
  - { at: "08:07", from: Khoa, say: "GD-56045 anh Vinh trả góp bị ghi trễ hạn oan, chờ kỹ thuật sửa ngày. Anh hẹn đúng 12h trưa gọi" }
  - { at: "08:08", from: Khoa, say: "GD-56071 hoàn tiền vé phim, chờ bên người bán duyệt, 2h chiều SMS" }
  - { at: "08:09", from: Phúc, say: "em đang kẹt xe, tới nơi em đọc" }
  - from: Khoa
    draft: |
      [BATON v1]
      KN-2311-02 | promise: thư điện tử 10:15 | waiting: - | owner: ? | source: Thảo 08:05
      GD-56045 | promise: gọi điện 12:00 | waiting: kỹ thuật | owner: ? | source: Khoa 08:07
      GD-56071 | promise: nhắn tin 14:00 | waiting: cửa hàng | owner: ? | source: Khoa 08:08
  - { from: Tuấn, review: [] }
  - { at: "08:15", from: Tuấn, say: "Nhắc chung: 9h thử chuông báo cháy, mọi người cứ ngồi yên làm việc." }
  - at: "08:17"
    from: baton
    say: |
      [BATON v2]
      KN-2311-02 | promise: thư điện tử 10:15 | waiting: - | owner: ? | source: Thảo 08:05
      GD-56071 | promise: nhắn tin 14:00 | waiting: cửa hàng | owner: ? | source: Khoa 08:08
      GD-56390 | promise: gọi điện 09:00 | waiting: rủi ro | owner: ? | source: Tuấn 08:15
  - { at: "08:19", from: Linh, say: "@ledger claim KN-2311-02 v2" }
  - { at: "08:20", from: Linh, say: "hồi em xin visa cũng chạy giấy tờ muốn xỉu" }
  - from: Thảo
    review:
      - { case: KN-2311-02, kind: no-permission }
      - { case: GD-56045, kind: missing-case }
      - { case: GD-56390, kind: invented-case }
