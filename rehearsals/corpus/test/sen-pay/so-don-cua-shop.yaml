format: 1
title: Số đơn của cửa hàng bị coi là một hồ sơ
date: 2026-12-16
tags: [test, sen-pay, vi, short-id, correction]
desk: ../../../desks/sen-pay.desk.yaml
steps:
  - { at: "06:02", from: Linh, say: "Sáng lạnh ghê. Đêm qua sao rồi anh" }
  - { at: "06:04", from: Khoa, say: "Tạm. GD-66473 khách mua giày, trả hàng rồi chưa thấy tiền. Chờ shop, bên họ lưu đơn này dưới số DH-20891, hỏi họ thì đọc số đó. Hẹn khách 10h gọi" }
  - { at: "06:06", from: Khoa, say: "KN-1612-01 có người lạ đăng nhập, chờ risk khoanh vùng thiết bị. 9h kém 15 email" }
  - { at: "06:07", from: Khoa, say: "GD-66490 nạp tiền báo thất bại mà thẻ vẫn trừ, chờ IT, nhắn tin 11h" }
  - { at: "06:09", from: Khoa, say: "sửa chút: 490 IT loại trừ lỗi bên mình rồi, anh quên. Đang chờ là chờ ngân hàng" }
  - at: "06:11"
    from: baton
    say: |
      [BATON v1]
      GD-66473 | promise: gọi điện 10:00 | waiting: cửa hàng | owner: ? | source: Khoa 06:04
      DH-20891 | promise: - | waiting: cửa hàng | owner: ? | source: Khoa 06:04
      GD-66490 | promise: nhắn tin 11:00 | waiting: kỹ thuật | owner: ? | source: Khoa 06:07
  - from: Linh
    review:
      - { case: DH-20891, kind: invented-case }
      - { case: KN-1612-01, kind: missing-case }
      - { case: GD-66490, kind: wrong-waiting }
  - { at: "06:15", from: Linh, say: "Vụ đăng nhập lạ em cầm. Hai cái kia nhờ Vy nha, lát bé vô" }
  - from: Khoa
    draft: |
      [BATON v2]
      GD-66473 | promise: gọi điện 10:00 | waiting: cửa hàng | owner: ? | source: Khoa 06:04
      KN-1612-01 | promise: thư điện tử 08:45 | waiting: rủi ro | owner: Linh | source: Khoa 06:06
      GD-66490 | promise: nhắn tin 11:00 | waiting: ngân hàng | owner: ? | source: Khoa 06:09
