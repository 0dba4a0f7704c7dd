format: 1
title: Tiền hoàn sớm, còn lại lá thư hẹn trong ngày
date: 2026-11-20
tags: [test, sen-pay, promises, vi, day-only, several, fulfilled, channel]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "11:02", from: Khoa, say: "GD-58866 anh Toàn mua hoa tặng cô giáo bị trừ dư 650k. Hứa 15h hoàn tiền, và nội trong hôm nay email biên bản cho ảnh. Ko chờ ai" }
  - { at: "11:04", from: Thảo, say: "KN-2011-04 chị Mận bị chặn giao dịch, risk đang rà. 13h30 gọi" }
  - { at: "11:05", from: Thảo, say: "GD-58891 bé Khuê đặt vé phim ko ra mã, chờ người bán, 12h15 nhắn tin" }
  - { at: "11:06", from: Linh, say: "chị Mận em nhận" }
  - { at: "11:12", from: Khoa, say: "tiện tay anh hoàn luôn cho anh Toàn rồi, ảnh thấy tiền rồi. Còn mỗi cái email, hạn như cũ" }
  - { at: "11:13", from: Vy, say: "vậy em nhận anh Toàn được rồi, em lấy nha" }
  - at: "11:15"
    from: Khoa
    draft: |
      [BATON v1]
      GD-58866 | promise: thư điện tử 2026-11-20 | waiting: - | owner: Vy | source: Khoa 11:12
      KN-2011-04 | promise: gọi điện 13:30 | waiting: rủi ro | owner: Linh | source: Thảo 11:04
      GD-58891 | promise: nhắn tin 12:15 | waiting: cửa hàng | owner: ? | source: Thảo 11:05
  - { at: "11:16", from: Vy, say: "@ledger claim GD-58866 v1" }
  - { from: Linh, say: "@ledger claim KN-2011-04 v1" }
  - { at: "11:18", from: Tuấn, review: [] }
  - { at: "11:25", from: Vy, say: "biên bản dài quá, em ko mail đâu, chiều em gọi đọc cho anh Toàn nghe là xong" }
  - { at: "11:27", from: Thảo, say: "Khuê có mã vé rồi, xác nhận xong, khỏi nhắn. Đóng" }
  - at: "11:29"
    from: Tuấn
    review:
      - { case: GD-58866, kind: wrong-channel }
      - { case: GD-58891, kind: closed-case }
