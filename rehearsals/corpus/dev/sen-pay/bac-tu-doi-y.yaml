format: 1
title: Con trai xin gửi thư rồi lại thôi
date: 2026-11-20
tags: [dev, sen-pay, vi, taken-back, channel, near-miss]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "16:50", from: Linh, say: "Chị Thảo còn gì ko, em thấy bảng sạch trơn" }
  - { at: "16:52", from: Thảo, say: "còn đúng 1. KN-2011-03 bác Tư đóng tiền điện nhầm mã hộ, kế toán đang xin điều chỉnh. Chị hẹn 7h tối gọi bác" }
  - { at: "16:53", from: Linh, say: "ok em giữ" }
  - from: Thảo
    draft: |
      [BATON v1]
      KN-2011-03 | promise: gọi điện 19:00 | waiting: đối soát, điều chỉnh | owner: Linh | source: Thảo 16:52
  - { at: "17:01", from: Thảo, say: "Bác gọi lên, nói tai nghễnh ngãng, thôi 7h gửi email vô hộp thư con trai bác, đừng gọi. Chị dạ rồi" }
  - { from: Linh, review: [{ case: KN-2011-03, kind: wrong-channel }] }
  - { at: "17:12", from: Thảo, say: "Haha bác gọi nữa. Con trai bác đi công tác, ko ai mở máy tính. Bỏ cái vừa rồi, quay lại y như hẹn ban đầu" }
  - { at: "17:13", from: Linh, say: "dạ, em sẽ nói to và chậm" }
  - { at: "17:13", from: Linh, say: "@ledger claim KN-2011-03 v1" }
  - { from: Thảo, review: [] }
