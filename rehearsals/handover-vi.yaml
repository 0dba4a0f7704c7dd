format: 1
title: Khách xin gọi sớm hơn khi hồ sơ đã có người nhận
date: 2026-12-09
tags: [rehearsal, vi]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Ngọc: outgoing, Sơn: incoming, Yến: incoming, Bình: lead }
  instructions: >-
    Phòng giao ca của tổ bảo hành điện máy Gió Nam. Ngọc bàn giao ca sáng, Sơn và Yến vào ca chiều, Bình là trưởng ca.
    Trao đổi bằng tiếng Việt.
  documents:
    Quy trình giao ca: |
      Phiếu ghi mọi hồ sơ còn mở: giờ đã hẹn với khách, cách liên hệ, bên đang chờ.
      Nhận hồ sơ bằng lệnh `@ledger nhận MÃ vN`. Nói "đã xem" chưa phải là nhận.
      Giờ hẹn đổi thì lập phiếu mới, và người đang giữ hồ sơ phải nhận lại.
      Ca trước chỉ về khi sổ báo bàn giao xong.
  parties:
    khách: [khách hàng]
    kho: [kho linh kiện]
    kỹ thuật: [thợ]
    hãng: [nhà sản xuất]
  channels:
    gọi điện: [gọi, gọi lại, điện thoại]
    nhắn tin: [nhắn, tin nhắn]
    email: [mail]
steps:
  - { at: "13:00", from: Ngọc, say: "Chào ca chiều, sáng nay còn ba hồ sơ chưa xong nha." }
  - at: "13:01"
    from: Ngọc
    say: "BH-4412 tủ lạnh nhà cô Sáu không đông đá, đang chờ kho báo linh kiện. Mình hẹn gọi lại cho cô lúc 16h30."
  - at: "13:02"
    from: Ngọc
    say: "BH-4420 máy giặt rung mạnh, đang chờ kỹ thuật xếp lịch. Đã hẹn nhắn tin cho khách lúc 17h15."
  - { at: "13:03", from: Ngọc, say: "BH-4425 tivi sọc màn hình, đang chờ hãng duyệt đổi máy, chưa hẹn giờ với khách." }
  - at: "13:05"
    from: Ngọc
    draft: |
      [BATON v1]
      BH-4412 | promise: gọi lại 16h30 | waiting: kho | owner: ? | source: Ngọc 13:01
      BH-4420 | promise: nhắn tin 17h15 | waiting: kỹ thuật | owner: ? | source: Ngọc 13:02
      BH-4425 | promise: - | waiting: hãng | owner: ? | source: Ngọc 13:03
    expect:
      - { name: Sổ ghi nhận phiếu đầu tiên, result: recorded }
      - { name: Phiếu có đúng ba hồ sơ, cases: [BH-4412, BH-4420, BH-4425] }
      - { name: Giờ hẹn của cả ba đều đúng, due: { BH-4412: "16:30", BH-4420: "17:15", BH-4425: null } }
  - at: "13:08"
    from: Sơn
    say: "@ledger nhận BH-4412 v{current}"
    expect: { name: Sơn nhận được BH-4412, result: claimed, holders: { BH-4412: Sơn } }
  - at: "13:09"
    from: Yến
    say: "@ledger nhận BH-4420 v{current}"
    expect: { name: Yến nhận được BH-4420, result: claimed, holders: { BH-4420: Yến } }

  - { at: "13:16", from: Ngọc, say: "Cô Sáu bên BH-4412 vừa báo chiều phải đi đón cháu, xin dời giờ gọi lại sang 14h45." }
  - { at: "13:17", from: Bình, say: "!invite-agent @checker" }
  - from: Bình
    review: [{ case: BH-4412, kind: wrong-time }]
    expect:
      - { name: "Bên kiểm tra vào sau vẫn nêu được giờ mới 14:45", says: [BH-4412, "14:45"] }
      - { name: Bên kiểm tra không tự lập phiếu, ticket: false }
  - at: "13:19"
    from: Ngọc
    draft: |
      [BATON v2]
      BH-4412 | promise: gọi lại 14h45 | waiting: kho | owner: ? | source: Ngọc 13:16
      BH-4420 | promise: nhắn tin 17h15 | waiting: kỹ thuật | owner: ? | source: Ngọc 13:02
      BH-4425 | promise: - | waiting: hãng | owner: ? | source: Ngọc 13:03
    expect:
      - { name: "Phiếu mới hẹn BH-4412 lúc 14:45", result: recorded, due: { BH-4412: "14:45" } }
      - { name: Sổ báo chỉ BH-4412 phải nhận lại (R3), stale: [BH-4412] }

  - at: "13:20"
    from: Yến
    say: "@ledger nhận BH-4412 v{current}"
    expect: { name: Yến không lấy được hồ sơ Sơn đang giữ (R4), result: conflict, holders: { BH-4412: Sơn } }
  - at: "13:21"
    from: Sơn
    say: "@ledger nhận BH-4412 v{current}"
    expect: { name: Sơn nhận lại theo giờ mới, result: claimed }
  - from: Ngọc
    say: "@ledger status"
    expect: { name: Chưa xong vì BH-4425 chưa ai nhận (R1), complete: false, unclaimed: [BH-4425] }
  - at: "13:23"
    from: Yến
    say: "@ledger nhan bh-4425 v{current}"
    expect: { name: Gõ không dấu vẫn nhận được BH-4425, result: claimed, holders: { BH-4425: Yến } }
  - from: Ngọc
    say: "@ledger status"
    expect: { name: Sổ báo bàn giao xong, complete: true }

  - at: "13:40"
    from: Sơn
    ask: "BH-4412 hẹn gọi khách lúc mấy giờ vậy?"
    expect: { name: "Câu trả lời nêu 14:45", says: ["14:45"] }
