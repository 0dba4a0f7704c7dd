format: 1
title: Hồ sơ cuối cùng suýt đóng rồi đóng thật
date: 2026-12-22
tags: [test, sen-pay, vi, closure, near-miss, channel]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "20:40", from: Thảo, say: "Suýt nữa được giao ca bảng trắng. Còn GD-68341 bạn Mỹ lì xì nhóm bị kẹt, với KN-2212-18 chú Đức hóa đơn internet. Cả 2 đều chờ kỹ thuật" }
  - { at: "20:41", from: Thảo, say: "Mỹ: 22h nhắn tin. Chú Đức: gọi lúc 9 rưỡi tối" }
  - { at: "20:42", from: Phúc, say: "dạ em đọc rồi" }
  - from: Thảo
    draft: |
      [BATON v1]
      GD-68341 | promise: nhắn tin 22:00 | waiting: kỹ thuật | owner: ? | source: Thảo 20:41
      KN-2212-18 | promise: gọi điện 21:30 | waiting: kỹ thuật | owner: ? | source: Thảo 20:41
  - { at: "20:47", from: Khoa, say: "IT nói vụ lì xì sắp xong, còn chạy nốt 1 bước, chắc lát đóng được" }
  - { from: Phúc, review: [] }
  - { at: "20:55", from: Thảo, say: "Mỹ báo cả nhóm nhận đủ lì xì rồi, đóng nha 🎉" }
  - { at: "20:57", from: Khoa, say: "chú Đức dặn cháu ngoại mới ngủ, lát đừng để chuông reo, gửi SMS cho chú là được. Em dạ rồi" }
  - from: Tuấn
    review:
      - { case: GD-68341, kind: closed-case }
      - { case: KN-2212-18, kind: wrong-channel }
  - { at: "21:08", from: Khoa, say: "Hóa đơn chú Đức gạch nợ xong luôn, chú xác nhận có mạng lại, khỏi cần báo nữa. Đóng nốt" }
  - { at: "21:09", from: Thảo, say: "vậy là toại nguyện, về thôi" }
  - from: Thảo
    draft: |
      [BATON v2]
      none
  - { from: Phúc, review: [] }
