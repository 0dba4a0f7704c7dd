format: 1
title: Phiếu lấy ngày của ngân hàng và bỏ sót một lời hứa
date: 2026-10-21
tags: [test, sen-pay, promises, vi, day-only, several, vendor-eta]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "20:30", from: Thảo, say: "GD-55318 cô Lành rút 2tr bị treo, chờ bank. Bank nói thứ sáu 23/10 có kết quả tra soát" }
  - { at: "20:31", from: Thảo, say: "chị trừ hao nên hứa với cô là ngày 26 gọi, ko chốt giờ" }
  - { at: "20:33", from: Khoa, say: "KN-2110-17 anh Hưng bị tính phí sai 120k, chờ kế toán. Hứa 22h nhắn tin, còn tiền thì hoàn trong ngày mai" }
  - { at: "20:34", from: Khoa, say: "GD-55340 quét QR lỗi, chờ IT, 21h45 gọi khách" }
  - { at: "20:35", from: Phúc, say: "em mới tới, kẹt xe muốn xỉu" }
  - at: "20:36"
    from: baton
    say: |
      [BATON v1]
      GD-55318 | promise: gọi điện 2026-10-23 | waiting: ngân hàng, tra soát | owner: ? | source: Thảo 20:31
      KN-2110-17 | promise: nhắn tin 22:00 | waiting: đối soát | owner: ? | source: Khoa 20:33
      GD-55340 | promise: gọi điện 21:45 | waiting: kỹ thuật | owner: ? | source: Khoa 20:34
  - at: "20:38"
    from: Tuấn
    review:
      - { case: GD-55318, kind: wrong-time }
      - { case: KN-2110-17, kind: wrong-time }
  - { at: "20:40", from: Phúc, say: "anh Hưng với vụ QR em nhận" }
  - { at: "20:41", from: Linh, say: "cô Lành để em coi lịch tuần sau đã" }
  - at: "20:43"
    from: Khoa
    draft: |
      [BATON v2]
      GD-55318 | promise: gọi điện 2026-10-26 | waiting: ngân hàng, tra soát | owner: ? | source: Thảo 20:31
      KN-2110-17 | promise: nhắn tin 22:00; hoàn tiền 2026-10-22 | waiting: đối soát | owner: Phúc | source: Khoa 20:33
      GD-55340 | promise: gọi điện 21:45 | waiting: kỹ thuật | owner: Phúc | source: Khoa 20:34
  - { at: "20:44", from: Phúc, say: "@ledger claim KN-2110-17 v2" }
  - { at: "20:46", from: Tuấn, review: [] }
