format: 1
title: Mã ví dụ trong bài tập huấn lọt vào phiếu
date: 2026-11-13
tags: [dev, sen-pay, vi, vendor-eta, spoken-time]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "05:40", from: Khoa, say: "Đêm qua cổng nạp điện thoại chập chờn. Còn sót GD-52661, chị Mến nạp 100k chưa vô sim" }
  - { at: "05:41", from: Khoa, say: "Đang chờ nhà mạng, họ dự kiến 8h đẩy bù. Anh trừ hao nên hẹn chị 9 rưỡi sáng sẽ nhắn tin" }
  - { at: "05:43", from: Vy, say: "Anh ơi mã khiếu nại đọc sao ạ? Slide tập huấn ghi ví dụ KN-0101-01, gọi lại 10h, chờ đối soát" }
  - { at: "05:44", from: Khoa, say: "ngày, tháng, rồi số thứ tự. Cái trong slide là mẫu bịa để học thôi em" }
  - { at: "05:46", from: Khoa, say: "À còn KN-1311-01, khách thắc mắc tiền thưởng giới thiệu bạn. Kế toán đang kiểm, hẹn 11h trưa có phản hồi, ko nói qua kênh nào" }
  - at: "05:48"
    from: baton
    say: |
      [BATON v1]
      GD-52661 | promise: nhắn tin 08:00 | waiting: nhà mạng | owner: ? | source: Khoa 05:41
      KN-0101-01 | promise: gọi điện 10:00 | waiting: đối soát | owner: ? | source: Vy 05:43
      KN-1311-01 | promise: cập nhật 11:00 | waiting: đối soát | owner: ? | source: Khoa 05:46
  - from: Tuấn
    review:
      - { case: GD-52661, kind: wrong-time }
      - { case: KN-0101-01, kind: invented-case }
  - { at: "05:52", from: Vy, say: "Em nhận hồ sơ chị Mến ạ" }
  - { at: "05:53", from: Tuấn, say: "Phúc coi giùm vụ tiền thưởng được không em?" }
  - from: Khoa
    draft: |
      [BATON v2]
      GD-52661 | promise: nhắn tin 09:30 | waiting: nhà mạng | owner: Vy | source: Khoa 05:41
      KN-1311-01 | promise: cập nhật 11:00 | waiting: đối soát | owner: ? | source: Khoa 05:46
  - { at: "05:56", from: Vy, say: "@ledger claim GD-52661 v2" }
  - { from: Khoa, review: [] }
