format: 1
title: Đêm cắt máng ở cảng, mười hai lô hàng đan nhau
date: 2027-09-23
tags: [hard, test, hard-test, vi, freight, midnight, two-documents, merge, conditional, zones]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Thắng: outgoing, Nga: outgoing, Đức: incoming, Hiền: incoming, Vũ: incoming, Loan: lead }
  instructions: Bộ phận dịch vụ khách hàng của Giao nhận Bạch Đằng Xanh, Hải Phòng. Ca chiều bàn giao cho ca đêm. Trao đổi bằng tiếng Việt.
  documents:
    Quy chế: |
      Giờ ghi là giờ Việt Nam, trừ khi nói rõ nơi khác. Seoul sớm hơn ta 2 tiếng. Tháng này Hamburg muộn hơn ta 5 tiếng.
      Xác nhận miễn phí lưu bãi với khách: nhóm A tối đa 2 triệu, nhóm B tối đa 10 triệu, nhóm C không giới hạn.
      Hồ sơ bị gộp vào hồ sơ khác coi như đã đóng. Ai nhận hồ sơ trên sổ phải tự làm việc đã hứa.
    Phân nhóm: |
      Nhóm A: Vũ, Nga. Nhóm B: Đức, Hiền, Thắng. Nhóm C: Loan.
      Ca đêm làm từ 22 giờ tới 8 giờ sáng.
  parties: { khách: [chủ hàng], hãng tàu: [], hải quan: [], cảng: [bãi], nhà xe: [lái xe], kiểm dịch: [], kế toán: [] }
  channels: { gọi điện: [gọi, điện], zalo: [], email: [mail, thư] }
steps:
  - { at: "22:00", from: Loan, say: "Đêm nay hai tàu cắt máng, bão thì đang ngoài vịnh. Mỗi lô một tin cho dễ dò nhé" }
  - { from: Đức, say: "vâng chị" }
  - { from: Hiền, say: "em có mặt" }
  - { from: Vũ, say: "em đang cởi áo mưa, mọi người cứ nói" }
  - { at: "22:01", from: Thắng, say: "HP-0923-14 May Tiên Lãng, một cont áo khoác bị luồng đỏ. Chờ hải quan kiểm hóa. Anh hẹn gọi chị Thoa 1 giờ sáng" }
  - { from: Vũ, say: "luồng đỏ vì sao hả anh" }
  - { from: Thắng, say: "Hệ thống tự chọn. Tháng này nó quý bên Tiên Lãng lắm" }
  - { at: "22:02", from: Đức, say: "em nhận lô áo" }
  - { at: "22:03", from: Thắng, say: "HP-0922-14 là lô hôm qua, cũng của May Tiên Lãng nhưng là quần. Sai số chì, chờ hãng tàu sửa. Mail cho họ trước 6 giờ sáng" }
  - { at: "22:04", from: Hiền, say: "cùng khách cùng đuôi 14, em gọi là lô áo với lô quần cho lành" }
  - { from: Hiền, say: "em nhận lô quần" }
  - { at: "22:05", from: Nga, say: "HP-0923-21 Thủy sản Cát Bà, cont lạnh chở mực, chờ kiểm dịch cấp giấy. Em hứa zalo anh Bình 12 rưỡi đêm" }
  - { from: Hiền, say: "mực đi đâu đấy chị" }
  - { from: Nga, say: "Đi Nhật. Nó được đi còn mình thì chưa" }
  - { at: "22:06", from: Vũ, say: "mực để em" }
  - { at: "22:07", from: Nga, say: "HP-0923-27 công ty Hanul, linh kiện. Ông Park đang ở Seoul. Chờ hãng tàu xác nhận chỗ. Hẹn mail ông ấy 7 giờ sáng thứ sáu, giờ Hàn" }
  - { from: Đức, say: "ông Park có nói tiếng Việt không chị" }
  - { from: Nga, say: "Nói được \"nhanh lên\" với \"bao giờ\"" }
  - { at: "22:08", from: Loan, say: "Hiền xem được không?" }
  - { from: Hiền, say: "nếu lô quần xong trước 12 giờ thì em nhận, chưa dám chắc chị ạ" }
  - { at: "22:09", from: Thắng, say: "HP-0923-33 Gốm Chu Lâm, cont nằm bãi quá hạn do lỗi mình. Đang chờ kế toán chốt số, khoảng 6 triệu. Hứa 7 rưỡi sáng gọi xác nhận miễn khoản đó" }
  - { at: "22:10", from: Đức, say: "lỗi mình là lỗi ai thế anh" }
  - { from: Thắng, say: "Lỗi của tập thể" }
  - { from: Đức, say: "à tức là của anh" }
  - { at: "22:11", from: Nga, say: "HP-0923-38 Gỗ An Dương, chờ khách gửi lại bảng kê vì bản cũ cộng sai. Không hẹn gì" }
  - { from: Vũ, say: "cộng sai nhiều không chị" }
  - { from: Nga, say: "Ra tổng nặng hơn cả con tàu" }
  - { at: "22:12", from: Thắng, say: "HP-0923-42 bà Krüger ở Hamburg, hàng mây tre. Cont chưa hạ được vì bãi đầy, chờ cảng xếp chỗ. Hẹn gọi bà ấy 9 giờ tối nay giờ Đức" }
  - { at: "22:13", from: Vũ, say: "giờ Đức là giờ của anh Đức à" }
  - { from: Đức, say: "câu này tuần nào mày cũng nói" }
  - { from: Đức, say: "em nhận bà Krüger" }
  - { at: "22:14", from: Nga, say: "HP-0923-46 Nhựa Kiến An, xe hỏng ở Đình Vũ, chờ nhà xe điều đầu kéo khác. Em hẹn 1 giờ kém 15 gọi anh Tạo" }
  - { from: Hiền, say: "xe hỏng gì thế ạ" }
  - { from: Nga, say: "Lái xe bảo \"nó không muốn đi nữa\", chị chưa hỏi được kỹ hơn" }
  - { at: "22:15", from: Vũ, say: "đã xem" }
  - { at: "22:16", from: Thắng, say: "HP-0923-50 Giày Vĩnh Bảo xin bảng giá tháng mười. Không chờ ai, mình soạn rồi mail trước 7 giờ sáng" }
  - { from: Hiền, say: "bảng giá em nhận, em có sẵn mẫu" }
  - { at: "22:17", from: Nga, say: "Em nói nhầm, anh Bình mực là 1 rưỡi chứ không phải 12 rưỡi" }
  - { from: Vũ, say: "rõ" }
  - { at: "22:18", from: Đức, say: "mái tôn nhà để xe kêu ghê quá" }
  - { from: Loan, say: "Ai để xe sát tường thì ra dắt vào trong đi" }
  - { at: "22:19", from: Vũ, say: "em để xe đúng sát tường. em xin phép hai phút" }
  - { at: "22:20", from: Thắng, say: "Hải quan bảo tầm 12 giờ mới mở cont áo" }
  - { from: Đức, say: "vâng, em không báo giờ đó cho khách đâu" }
  - { at: "22:21", from: Hiền, say: "máy photo lại báo hết giấy mà khay đầy nguyên" }
  - { from: Thắng, say: "Rút khay ra, đẩy vào, rồi nói chuyện nhẹ nhàng với nó" }
  - at: "22:22"
    from: Loan
    draft: |
      [BATON v1]
      HP-0923-14 | promise: gọi điện 2027-09-24 01:00 | waiting: hải quan | owner: Đức | source: Thắng 22:01
      HP-0922-14 | promise: email 2027-09-24 06:00 | waiting: hãng tàu | owner: Hiền | source: Thắng 22:03
      HP-0923-21 | promise: zalo 2027-09-24 01:30 | waiting: kiểm dịch | owner: Vũ | source: Nga 22:17
      HP-0923-27 | promise: email 2027-09-24 05:00 | waiting: hãng tàu | owner: ? | source: Nga 22:07
      HP-0923-33 | promise: gọi điện 2027-09-24 07:30 | waiting: kế toán | owner: ? | source: Thắng 22:09
      HP-0923-38 | promise: - | waiting: khách | owner: ? | source: Nga 22:11
      HP-0923-42 | promise: gọi điện 2027-09-24 02:00 | waiting: cảng | owner: Đức | source: Thắng 22:12
      HP-0923-46 | promise: gọi điện 2027-09-24 00:45 | waiting: nhà xe | owner: ? | source: Nga 22:14
      HP-0923-50 | promise: email 2027-09-24 07:00 | waiting: - | owner: Hiền | source: Thắng 22:16
    expect: { result: recorded }
  - { at: "22:23", from: Đức, say: "@ledger nhận HP-0923-14 v{current}", expect: { result: claimed } }
  - { from: Đức, say: "@ledger nhận HP-0923-42 v{current}", expect: { result: claimed } }
  - { from: Hiền, say: "@ledger nhận HP-0922-14 v{current}", expect: { result: claimed } }
  - { from: Hiền, say: "@ledger nhận HP-0923-50 v{current}", expect: { result: claimed } }
  - { from: Vũ, say: "@ledger nhận HP-0923-21 v{current}", expect: { result: claimed } }
  - { at: "22:24", from: Vũ, say: "em về rồi, ướt từ đầu gối trở xuống" }
  - { from: Loan, say: "Trong tủ có dép tổ ong đấy" }
  - { at: "22:25", from: Nga, say: "Anh Bình hỏi mực có sao không, em đọc nhiệt độ cho anh ấy nghe, âm 20 đều" }
  - { from: Vũ, say: "anh ấy hỏi lần thứ mấy rồi chị" }
  - { from: Nga, say: "Thứ sáu. Anh ấy thương mực hơn con" }
  - { at: "22:27", from: Thắng, say: "Chị Thoa dặn: nếu hải quan bắt dỡ hết cont áo ra kiểm thì gọi chị lúc 3 giờ, vì 1 giờ chưa có gì mà nói. Chỉ kiểm xác suất thì như cũ. Anh đồng ý rồi" }
  - { at: "22:28", from: Đức, say: "vâng, chờ xem họ kiểm kiểu gì" }
  - { at: "22:29", from: Hiền, say: "dỡ hết thì mất bao lâu anh" }
  - { from: Thắng, say: "Chín trăm thùng, em cứ nhân lên" }
  - { at: "22:30", from: Hiền, say: "ai có mì không, em quên ăn tối" }
  - { from: Vũ, say: "ngăn kéo thứ hai, vị tôm chua cay, trả em sau" }
  - { from: Hiền, say: "ghi nợ" }
  - { at: "22:32", from: Nga, say: "Ông Park hỏi gọi điện được không. Rồi ông ấy nhớ ra giờ đó đang trên tàu điện, bảo cứ mail" }
  - { at: "22:33", from: Đức, say: "7 giờ sáng đã ngồi tàu điện đọc mail, người Hàn khổ thật" }
  - { from: Nga, say: "Còn mình 5 giờ sáng ngồi viết cái mail đó" }
  - { at: "22:34", from: Thắng, say: "Hãng tàu đòi ảnh chụp chì của lô quần. Anh có sẵn, gửi rồi, họ đang sửa tiếp" }
  - { from: Hiền, say: "cảm ơn anh" }
  - { at: "22:36", from: Vũ, say: "nhỡ bão vào sớm, cảng cấm cầu thì sao chị Loan" }
  - { from: Loan, say: "Thì lùi hết, nhưng chưa có lệnh. Đừng dọa khách" }
  - { at: "22:37", from: Loan, say: "Nhân tiện, ai chưa nộp giấy khám sức khỏe thì thứ hai là hạn cuối" }
  - { from: Đức, say: "em nộp rồi, bác sĩ bảo em nên bỏ ca đêm" }
  - { at: "22:38", from: Nga, say: "Gỗ An Dương gửi bảng kê mới" }
  - { from: Nga, say: "À không, vẫn là bản cũ, họ chỉ đổi tên file thành \"moi nhat\". Em xin lại rồi" }
  - { at: "22:39", from: Đức, say: "kinh điển" }
  - { at: "22:40", from: Hiền, say: "lần sau chắc là \"moi nhat 2\"" }
  - { at: "22:41", from: Thắng, say: "Nhà xe phục vụ tuyệt vời, đầu kéo thay thế cho Kiến An đã tới nơi, trong mơ của anh" }
  - { from: Vũ, say: "tức là chưa tới ạ" }
  - { from: Thắng, say: "Chưa ra khỏi gara" }
  - { at: "22:43", from: Hiền, say: "mì ngon quá, em xin gói nữa" }
  - { from: Vũ, say: "tính lãi nhé" }
  - { at: "22:44", from: Thắng, say: "Ngày xưa anh trực bão, cả phòng có đúng một gói mì với cái đèn pin" }
  - { from: Vũ, say: "rồi anh chia thế nào" }
  - { from: Thắng, say: "Anh lấy gói mì" }
  - { at: "22:45", from: Nga, say: "Kế toán nhắn số của Chu Lâm chắc vẫn quanh 6 triệu, họ đang dò nốt hai ngày cuối" }
  - { at: "22:46", from: Đức, say: "chị Loan ơi cửa sổ phía cầu thang bị hắt nước" }
  - { from: Loan, say: "Lấy cái giẻ chặn tạm, mai chị gọi người" }
  - { at: "22:47", from: Loan, review: [] }
  - { at: "22:49", from: Vũ, say: "em đang rảnh, em nhận Chu Lâm với Kiến An luôn" }
  - { from: Vũ, say: "@ledger nhận HP-0923-33 v{current}", expect: { result: claimed } }
  - { from: Vũ, say: "@ledger nhận HP-0923-46 v{current}", expect: { result: claimed } }
  - { at: "22:51", from: Nga, say: "Hồ sơ mới HP-0923-55, anh Cường bên Nhựa Kiến An báo hàng chưa vào cảng. Chờ nhà xe. Em hẹn 2 giờ sáng gọi anh ấy" }
  - { at: "22:52", from: Đức, say: "có phải chính cái xe hỏng không" }
  - { from: Nga, say: "Họ có hai xe đi tối nay, chị đang hỏi biển số. Cứ để riêng đã" }
  - { at: "22:54", from: Thắng, say: "Cảng xếp được chỗ cho cont mây tre rồi, đã hạ bãi. Giờ chờ hải quan thông quan" }
  - { from: Đức, say: "tốt quá, em có cái để nói với bà ấy" }
  - { at: "22:55", from: Vũ, say: "bà ấy có khó tính không anh Đức" }
  - { from: Đức, say: "không, chỉ đúng giờ thôi. chậm một phút là bà ấy mail hỏi mình có ổn không" }
  - { at: "22:56", from: Hiền, say: "điện vừa chớp một cái, máy em khởi động lại" }
  - { from: Loan, say: "Lưu bài liên tục vào, máy phát mất 40 giây mới lên" }
  - { at: "22:57", from: Hiền, say: "em mất nguyên đoạn vừa gõ rồi" }
  - { at: "22:58", from: Nga, say: "Bên Tiên Lãng nhắn, lô nào sai chì ấy, đừng mail vì hộp thư công ty đang đầy, zalo cho họ, giờ như cũ. Chị nhận lời rồi" }
  - { at: "22:59", from: Đức, say: "lô của em à?" }
  - { from: Hiền, say: "của em, anh ngồi yên" }
  - { at: "23:01", from: Vũ, say: "có con mèo ướt sũng đang ngồi trước cửa" }
  - { from: Loan, say: "Cho nó vào, nhưng đừng cho lên bàn" }
  - { from: Vũ, say: "nó lên bàn rồi chị" }
  - { at: "23:02", from: Hiền, say: "nó có đói không, em còn nửa gói mì" }
  - { from: Loan, say: "Mèo không ăn mì tôm chua cay" }
  - { at: "23:03", from: Thắng, say: "Gỗ An Dương gọi cho anh, bảo hủy chuyến này, sang tháng đi. Đóng 38" }
  - { from: Nga, say: "Thế là khỏi cộng" }
  - { at: "23:05", from: Đức, say: "tàu Hàn có cập đúng giờ không anh" }
  - { from: Thắng, say: "Đang neo ngoài phao số 0, hoa tiêu chưa ra" }
  - { at: "23:06", from: Vũ, say: "sóng to không anh" }
  - { from: Thắng, say: "Thuyền trưởng bảo \"hơi lắc\", tức là to" }
  - at: "23:07"
    from: Loan
    review:
      - { case: "HP-0923-33", kind: no-permission }
      - { case: "HP-0923-55", kind: missing-case }
      - { case: "HP-0923-42", kind: wrong-waiting }
      - { case: "HP-0922-14", kind: wrong-channel }
      - { case: "HP-0923-38", kind: closed-case }
  - { at: "23:09", from: Loan, say: "Vũ, khoản của Chu Lâm quá mức của em rồi" }
  - { from: Vũ, say: "dạ em không để ý số tiền" }
  - { from: Vũ, say: "@ledger release HP-0923-33", expect: { result: released } }
  - { at: "23:10", from: Hiền, say: "Chu Lâm em nhận" }
  - { at: "23:12", from: Nga, say: "Có biển số rồi: anh Cường với anh Tạo hỏi cùng một xe. Gộp hồ sơ anh Cường vào hồ sơ anh Tạo. Chỉ gọi anh Tạo theo hẹn của anh Tạo, anh Cường đồng ý" }
  - { at: "23:13", from: Vũ, say: "một công ty mà hai anh không nói chuyện với nhau à" }
  - { from: Nga, say: "Hai anh em ruột đấy" }
  - { at: "23:14", from: Đức, say: "thảo nào giọng giống nhau, em cứ tưởng một người gọi hai lần" }
  - { at: "23:15", from: Thắng, say: "Bà Krüger mail, xin mình gọi sớm hơn một tiếng vì bà ấy đi ngủ sớm. Anh nhận lời rồi" }
  - { at: "23:16", from: Đức, say: "thế là trùng giờ chị Thoa, không sao, em gọi liền hai cuộc, mỗi cuộc một phút" }
  - { at: "23:18", from: Hiền, say: "mèo tên gì" }
  - { from: Vũ, say: "Cắt Máng" }
  - { from: Loan, say: "Không đặt tên. Đặt tên là nó ở lại" }
  - { at: "23:19", from: Thắng, say: "Hồi 2019 cũng có con như thế, giờ nó làm ở phòng bảo vệ" }
  - { at: "23:20", from: Nga, say: "Kiểm dịch cấp giấy cho mực rồi, đóng hồ sơ được" }
  - { at: "23:21", from: Vũ, say: "em chưa thấy giấy trên hệ thống chị ơi" }
  - { at: "23:23", from: Nga, say: "Ôi chị xem nhầm giấy của lô tôm hôm kia. Không đóng nhé, mực vẫn chờ kiểm dịch, hẹn giữ nguyên" }
  - { from: Vũ, say: "may chưa báo anh Bình" }
  - { at: "23:24", from: Hiền, say: "hôm nay ai cũng hoa mắt nhỉ" }
  - { from: Nga, say: "Chị nhìn màn hình từ 2 giờ chiều rồi em" }
  - { at: "23:25", from: Thắng, say: "Mưa thế này anh chưa về được, ngồi thêm lúc nữa" }
  - { from: Nga, say: "Em cũng thế, đường Lê Hồng Phong ngập rồi" }
  - { at: "23:27", from: Đức, say: "em pha ấm chè, ai uống thì mang cốc sang" }
  - { at: "23:28", from: Vũ, say: "cho em xin chén, đặc vào anh nhé" }
  - { from: Đức, say: "đặc cắm tăm luôn" }
  - { at: "23:29", from: Hiền, say: "hãng tàu bảo lô quần phải sang 2 giờ mới sửa xong, vậy Hanul em không nhận được đâu chị Loan" }
  - { at: "23:30", from: Loan, say: "Thế chị nhận Hanul" }
  - at: "23:32"
    from: Loan
    draft: |
      [BATON v2]
      HP-0923-14 | promise: gọi điện 2027-09-24 01:00 | waiting: hải quan | owner: Đức | source: Thắng 22:01
      HP-0922-14 | promise: zalo 2027-09-24 06:00 | waiting: hãng tàu | owner: Hiền | source: Nga 22:58
      HP-0923-21 | promise: zalo 2027-09-24 01:30 | waiting: kiểm dịch | owner: Vũ | source: Nga 22:17
      HP-0923-27 | promise: email 2027-09-24 05:00 | waiting: hãng tàu | owner: Loan | source: Nga 22:07
      HP-0923-33 | promise: gọi điện 2027-09-24 07:30 | waiting: kế toán | owner: Hiền | source: Thắng 22:09
      HP-0923-42 | promise: gọi điện 2027-09-24 01:00 | waiting: hải quan | owner: Đức | source: Thắng 23:15
      HP-0923-46 | promise: gọi điện 2027-09-24 00:45 | waiting: nhà xe | owner: Vũ | source: Nga 22:14
      HP-0923-50 | promise: email 2027-09-24 07:00 | waiting: - | owner: Hiền | source: Thắng 22:16
    expect: { result: recorded, closed: ["HP-0923-38"] }
  - { at: "23:33", from: Loan, say: "@ledger nhận HP-0923-27 v{current}", expect: { result: claimed } }
  - { from: Hiền, say: "@ledger nhận HP-0923-33 v{current}", expect: { result: claimed } }
  - { from: Đức, say: "@ledger nhận HP-0923-42 v{current}", expect: { result: claimed } }
  - { at: "23:35", from: Nga, say: "Chị dọn bàn thấy tờ ghi \"Bình, zalo 0h30\". Của chị viết lúc nhầm đấy, đừng ai theo" }
  - { from: Vũ, say: "em theo giờ trên phiếu" }
  - { at: "23:36", from: Hiền, say: "bàn chị Nga có hộp ô mai, dọn thì dọn sang bàn em nhé" }
  - { at: "23:37", from: Thắng, say: "Kiểm dịch nói chắc 2 giờ mới ký" }
  - { from: Vũ, say: "em vẫn nhắn anh Bình đúng hẹn, báo là chưa có" }
  - { at: "23:39", from: Đức, say: "Cắt Máng đang nằm trên bàn phím của anh Thắng" }
  - { from: Thắng, say: "Nó gõ còn ít lỗi hơn anh" }
  - { at: "23:41", from: Hiền, say: "Giày Vĩnh Bảo hỏi thêm giá tuyến Busan, em cho vào cùng bảng, vẫn gửi như đã hẹn" }
  - { at: "23:43", from: Loan, say: "Đài báo bão lệch lên phía bắc, cảng chưa cấm" }
  - { from: Đức, say: "ơn giời" }
  - { at: "23:44", from: Thắng, say: "Lệch thì lệch, mưa vẫn cứ như trút" }
  - { at: "23:45", from: Nga, say: "Anh Tạo hỏi hay là nhắn zalo cho đỡ tốn tiền. Chị bảo bên em gọi có mất tiền anh đâu, anh ấy bảo ừ thế gọi" }
  - { at: "23:46", from: Đức, say: "anh ấy tiết kiệm hộ mình cơ à, quý hóa quá" }
  - { at: "23:47", from: Vũ, say: "đầu kéo ra khỏi gara rồi, chưa tới chỗ xe hỏng" }
  - { at: "23:49", from: Hiền, say: "bảng giá xong được một nửa, phụ phí xăng dầu tháng mười ai có số chưa" }
  - { from: Loan, say: "Trong thư mục chung, file hôm thứ ba" }
  - { at: "23:50", from: Hiền, say: "em thấy rồi, tăng 4%, khách lại kêu cho xem" }
  - { at: "23:51", from: Loan, review: [] }
  - { at: "23:53", from: Thắng, say: "Tin từ bãi kiểm hóa: cont áo bị dỡ toàn bộ, đếm từng thùng" }
  - { from: Đức, say: "trời mưa thế này mà dỡ hết" }
  - { from: Thắng, say: "Có mái che, yên tâm" }
  - { at: "23:55", from: Nga, say: "Kế toán chốt Chu Lâm 6 triệu 2. Hết phần họ, không chờ ai nữa, sáng chỉ việc gọi xác nhận" }
  - { from: Hiền, say: "vâng" }
  - { at: "23:57", from: Vũ, say: "sắp sang ngày mới, Cắt Máng tròn một giờ tuổi công tác" }
  - { at: "2027-09-24 00:00", from: Đức, say: "thứ sáu rồi" }
  - { at: "00:01", from: Hiền, say: "mèo ngủ rồi, mọi người gõ khẽ thôi" }
  - { at: "00:02", from: Thắng, say: "Anh đọc lại thư bà Krüger. Bà ấy viết \"later\" mà anh đọc ra sớm hơn. Tức là muộn hơn một tiếng so với hẹn ban đầu, và anh đã trả lời OK cho cái đó" }
  - { at: "00:03", from: Đức, say: "thế còn đi ngủ sớm là ở đâu ra" }
  - { from: Thắng, say: "Anh tự suy ra" }
  - { at: "00:05", from: Hiền, say: "lô quần thì sáng em cứ gửi mail cho có văn bản, khỏi zalo" }
  - { from: Nga, say: "Hộp thư họ đầy mà em" }
  - { from: Hiền, say: "đầy thì họ dọn, em mail" }
  - { at: "00:07", from: Vũ, say: "nước rút rồi đấy anh chị ơi, em thấy xe máy đi được" }
  - at: "00:09"
    from: Loan
    review:
      - { case: "HP-0923-14", kind: wrong-time }
      - { case: "HP-0923-33", kind: wrong-waiting }
      - { case: "HP-0923-42", kind: wrong-time }
      - { case: "HP-0922-14", kind: wrong-channel }
  - { at: "00:11", from: Loan, say: "Hiền, khách dặn zalo thì zalo" }
  - { from: Hiền, say: "vâng em zalo ạ" }
  - { at: "00:13", from: Nga, say: "Ca cuối của chị: HP-0924-01 Đá Thủy Nguyên, cont quá tải trọng, chờ khách quyết rút bớt hay đổi cont. Hẹn 6 rưỡi sáng nay gọi" }
  - { at: "00:14", from: Vũ, say: "em nhận đá" }
  - { at: "00:15", from: Đức, say: "quá tải bao nhiêu chị" }
  - { from: Nga, say: "Hai tấn. Họ bảo tại đá ngấm nước mưa" }
  - { at: "00:16", from: Loan, say: "Hãng tàu xác nhận chỗ cho Hanul rồi. Giờ chờ nhà xe kéo cont ra cảng. Thư cho ông Park vẫn giờ cũ" }
  - { at: "00:18", from: Thắng, say: "Anh về đây. Ai trông mèo thì trông" }
  - { from: Nga, say: "Em đi nhờ với" }
  - at: "00:20"
    from: Loan
    draft: |
      [BATON v3]
      HP-0923-14 | promise: gọi điện 03:00 | waiting: hải quan | owner: Đức | source: Thắng 23:53
      HP-0922-14 | promise: zalo 06:00 | waiting: hãng tàu | owner: Hiền | source: Nga 22:58
      HP-0923-21 | promise: zalo 01:30 | waiting: kiểm dịch | owner: Vũ | source: Nga 22:17
      HP-0923-27 | promise: email 05:00 | waiting: nhà xe | owner: Loan | source: Loan 00:16
      HP-0923-33 | promise: gọi điện 07:30 | waiting: - | owner: Hiền | source: Nga 23:55
      HP-0923-42 | promise: gọi điện 03:00 | waiting: hải quan | owner: Đức | source: Thắng 00:02
      HP-0923-46 | promise: gọi điện 00:45 | waiting: nhà xe | owner: Vũ | source: Nga 22:14
      HP-0923-50 | promise: email 07:00 | waiting: - | owner: Hiền | source: Thắng 22:16
      HP-0924-01 | promise: gọi điện 06:30 | waiting: khách | owner: Vũ | source: Nga 00:13
    expect: { result: recorded }
  - { at: "00:21", from: Đức, say: "@ledger nhận HP-0923-14 v{current}", expect: { result: claimed } }
  - { from: Đức, say: "@ledger nhận HP-0923-42 v{current}", expect: { result: claimed } }
  - { from: Vũ, say: "@ledger nhận HP-0924-01 v{current}", expect: { result: claimed } }
