format: 1
title: Hai khách cùng tên Hương, một hồ sơ đóng rồi mở lại
date: 2027-03-12
tags: [hard, dev, hard-dev, vi, bank, surname, reopened, two-documents]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Ngân: outgoing, Quân: outgoing, Trâm: incoming, Bảo: incoming, Sơn: lead }
  instructions: Tổ hỗ trợ thẻ của ngân hàng Đông Phong. Ca chiều bàn giao cho ca tối. Trao đổi bằng tiếng Việt.
  documents:
    Quy định liên hệ: |
      Khách hạng Kim Cương chỉ do nhân viên bậc 3 trở lên liên hệ. Khách hạng khác thì ai cũng được.
      Ai nhận hồ sơ trên sổ phải tự liên hệ khách.
      Hồ sơ còn mở cho tới khi người trong tổ báo đóng.
    Danh sách nhân sự: |
      Bậc 2: Quân, Bảo. Bậc 3: Ngân, Trâm. Bậc 4: Sơn.
  parties: { khách: [khách hàng, KH], tra soát: [], rủi ro: [risk], đội ATM: [], chuyển phát: [bưu tá], kỹ thuật: [IT] }
  channels: { gọi điện: [gọi, điện thoại], nhắn tin: [SMS, nhắn], email: [mail, thư] }
steps:
  - { at: "17:00", from: Sơn, say: "Bàn giao nhé hai bạn, nay thứ sáu nên tổng đài sẽ đông" }
  - { at: "17:01", from: Ngân, say: "TH-90417 chị Lê Thu Hương, rút 5 triệu ở cây Cầu Giấy mà tiền không ra. Đang chờ đội ATM kiểm quỹ. Em hẹn gọi lại 8 giờ tối" }
  - { at: "17:02", from: Quân, say: "TH-90471 cung la chi Huong, Le Mai Huong, bi tru tien la ben Thai Lan. cho tra soat. hen email 9h toi" }
  - { from: Bảo, say: "trời, trùng họ trùng tên, mã còn đảo số" }
  - { at: "17:03", from: Ngân, say: "Thu Hương là ATM, Mai Hương là Thái Lan, nhớ vậy đi" }
  - { from: Trâm, say: "Em nhận chị ATM" }
  - { at: "17:04", from: Bảo, say: "vậy em nhận chị Thái Lan" }
  - { at: "17:05", from: Ngân, say: "TH-90428 chú Đạt, hạng Kim Cương, thẻ bị khóa do nghi gian lận. Chờ rủi ro duyệt. Hẹn gọi chú 7 rưỡi" }
  - { at: "17:06", from: Quân, say: "TH-90433 anh Khôi, the moi gui 5 ngay chua toi, dang cho chuyen phat tra loi. hua nhan tin truoc 8h15" }
  - { at: "17:07", from: Sơn, say: "Bảo xem giúp anh vụ anh Khôi nha" }
  - { from: Bảo, say: "dạ để em coi đã" }
  - { at: "17:08", from: Ngân, say: "TH-90440 cô Yến không nhận được OTP, IT đang xem. Em hẹn 7 giờ kém 15 gọi cô" }
  - { at: "17:09", from: Trâm, say: "cô Yến để em luôn" }
  - { at: "17:10", from: Quân, say: "TH-90452 ban Phat xin tang han muc, cho ban ay gui sao ke luong. ko hen gi" }
  - { at: "17:11", from: Quân, say: "TH-90459 anh Toan thac mac phi thuong nien, ko cho ai, minh tu tinh lai roi email luc 10h toi" }
  - { at: "17:12", from: Bảo, say: "anh Quân bao giờ mới cài bộ gõ vậy" }
  - { from: Quân, say: "cai roi ma luoi bat" }
  - { at: "17:13", from: Ngân, say: "Mấy hồ sơ còn lại đều hạng thường nha, mỗi chú Đạt là Kim Cương" }
  - { at: "17:14", from: Ngân, say: "À chị Thu Hương là 8 rưỡi chứ không phải 8 giờ, em nhìn nhầm" }
  - { from: Trâm, say: "dạ" }
  - { at: "17:15", from: Bảo, say: "máy Cầu Giấy tháng này nuốt tiền mấy lần rồi nhỉ" }
  - { from: Ngân, say: "Lần thứ ba, chị có đề xuất thay khay rồi" }
  - { from: Sơn, say: "Đề xuất đang nằm trên bàn anh, tuần sau anh trình" }
  - at: "17:16"
    from: Sơn
    draft: |
      [BATON v1]
      TH-90417 | promise: gọi điện 20:30 | waiting: đội ATM | owner: Trâm | source: Ngân 17:14
      TH-90471 | promise: email 21:00 | waiting: tra soát | owner: Bảo | source: Quân 17:02
      TH-90428 | promise: gọi điện 19:30 | waiting: rủi ro | owner: ? | source: Ngân 17:05
      TH-90433 | promise: nhắn tin 20:15 | waiting: chuyển phát | owner: ? | source: Quân 17:06
      TH-90440 | promise: gọi điện 18:45 | waiting: kỹ thuật | owner: Trâm | source: Ngân 17:08
      TH-90452 | promise: - | waiting: khách | owner: ? | source: Quân 17:10
      TH-90459 | promise: email 22:00 | waiting: - | owner: ? | source: Quân 17:11
    expect: { result: recorded }
  - { at: "17:17", from: Trâm, say: "@ledger nhận TH-90417 v{current}", expect: { result: claimed } }
  - { from: Trâm, say: "@ledger nhận TH-90440 v{current}", expect: { result: claimed } }
  - { from: Bảo, say: "@ledger nhận TH-90471 v{current}", expect: { result: claimed } }
  - { at: "17:19", from: Quân, say: "doi ATM bao tam 7h moi kiem quy xong" }
  - { from: Trâm, say: "giờ của họ thôi, em vẫn gọi theo hẹn" }
  - { at: "17:20", from: Trâm, say: "chị Ngân ơi chị ATM có giữ biên lai không" }
  - { from: Ngân, say: "Có, chị ấy chụp gửi rồi, ảnh trong hồ sơ đó em" }
  - { at: "17:21", from: Bảo, say: "ai đặt trà sữa không, đủ 4 ly được miễn ship" }
  - { from: Ngân, say: "Một ô long ít đường" }
  - { from: Trâm, say: "em trà đào" }
  - { at: "17:22", from: Quân, say: "anh ko uong dau, dang giam can" }
  - { from: Sơn, say: "Anh một cà phê muối" }
  - { at: "17:23", from: Quân, say: "anh Khoi hoi neu mai van chua co the thi ra quay lay duoc ko. minh bao de mai tinh, toi nay van nhan tin nhu cu" }
  - { at: "17:24", from: Bảo, say: "em mới nghe một khách hỏi thẻ rơi vô nồi lẩu còn xài được không" }
  - { from: Trâm, say: "rồi em trả lời sao" }
  - { from: Bảo, say: "em hỏi lẩu gì" }
  - { at: "17:25", from: Ngân, say: "Cô Yến bảo thôi nhắn tin cũng được" }
  - { at: "17:26", from: Ngân, say: "Khoan, cô nhớ ra là máy cô có nhận được tin đâu. Vẫn gọi nhé" }
  - { from: Trâm, say: "em cũng đang định hỏi =))" }
  - { at: "17:27", from: Sơn, say: "Nhắc chung: tối nay 11 giờ hệ thống bảo trì 15 phút, khách có hỏi thì báo vậy" }
  - { at: "17:28", from: Bảo, say: "tra soát xin thêm ảnh hộ chiếu chị Mai Hương, hồ sơ có sẵn nên em chuyển rồi, họ đang xem tiếp" }
  - { at: "17:29", from: Trâm, say: "giao dịch bên Thái bao nhiêu tiền vậy" }
  - { from: Quân, say: "gan 12 trieu, thue mo to nuoc" }
  - { at: "17:30", from: Quân, say: "vu phi thuong nien coi nhu xong 90%, con moi cai email chua gui" }
  - { at: "17:31", from: Ngân, say: "Chú Đạt hỏi có được gọi sớm hơn nửa tiếng không. Em bảo sợ chưa có kết quả, chú nói vậy thôi cứ như đã hẹn" }
  - { at: "17:32", from: Sơn, review: [] }
  - { at: "17:34", from: Bảo, say: "chú Đạt chưa ai nhận à, em nhận cho" }
  - { from: Bảo, say: "@ledger nhận TH-90428 v{current}", expect: { result: claimed } }
  - { at: "17:35", from: Trâm, say: "phòng mình ai cầm remote máy lạnh vậy, em rét quá" }
  - { from: Quân, say: "trong ngan keo anh Son" }
  - { from: Sơn, say: "Anh giấu vì tuần trước có người để 16 độ qua đêm" }
  - { at: "17:36", from: Ngân, say: "Chị Hương vừa gọi lên, chị bị nuốt tiền ấy. Chị nói nếu tối nay phải trực viện thì gọi chị lúc 10 giờ, không trực thì như cũ. Em đồng ý rồi, lát chị báo" }
  - { at: "17:37", from: Trâm, say: "ok chị" }
  - { at: "17:38", from: Bảo, say: "vậy giờ sổ ghi mấy giờ" }
  - { from: Ngân, say: "Chưa báo gì thì chưa đổi em" }
  - { at: "17:39", from: Quân, say: "chuyen phat bao da giao the cho anh Khoi, co nguoi ky nhan. dong 433 nhe" }
  - { at: "17:40", from: Bảo, say: "may quá em chưa kịp nhận" }
  - { at: "17:41", from: Trâm, say: "đội ATM nhắn là xe đang kẹt ở Xuân Thủy, chưa tới máy" }
  - { at: "17:42", from: Ngân, say: "IT báo OTP gửi đi bình thường, nghi máy cô Yến chặn tin. Giờ chờ cô kiểm tra mục tin rác rồi báo lại, IT hết việc. Giờ gọi giữ nguyên" }
  - { at: "17:44", from: Bảo, say: "trà sữa tới, ai xuống lấy giùm" }
  - { from: Quân, say: "de anh" }
  - { at: "17:45", from: Trâm, say: "nhớ lấy ống hút nha anh" }
  - { at: "17:47", from: Quân, say: "chi Huong ben Thai Lan bao ben do kho vao mail, muon nhan SMS, gio nhu cu. anh ok roi" }
  - { at: "17:48", from: Bảo, say: "ủa chị đang ở Thái thiệt hả, vậy giao dịch lạ là sao" }
  - { from: Quân, say: "chi o Bangkok, giao dich o Phuket" }
  - { at: "17:49", from: Ngân, say: "Hồi trưa chị có ghi giấy \"Hương 8h\" dán ở màn hình, ai thấy thì xé giùm, cái đó sai" }
  - { from: Trâm, say: "em xé rồi" }
  - { at: "17:50", from: Quân, say: "anh Khoi goi len: nguoi ky nhan la ai anh ko biet, anh chua he cam the. KHONG dong 433, mo lai. van cho chuyen phat xac minh, van nhan tin dung gio da hua" }
  - { at: "17:51", from: Sơn, say: "Ừ, chưa tới tay khách thì chưa xong" }
  - { at: "17:52", from: Bảo, say: "bưu tá giao cho ai mà ký tên \"Bảo vệ\" vậy trời" }
  - { from: Quân, say: "nha anh Khoi la nha rieng, lam gi co bao ve" }
  - at: "17:53"
    from: Sơn
    review:
      - { case: "TH-90428", kind: no-permission }
      - { case: "TH-90440", kind: wrong-waiting }
      - { case: "TH-90471", kind: wrong-channel }
  - { at: "17:55", from: Sơn, say: "Bảo trả hồ sơ chú Đạt đi em, anh nhận" }
  - { from: Bảo, say: "@ledger release TH-90428", expect: { result: released } }
  - { from: Sơn, say: "@ledger nhận TH-90428 v{current}", expect: { result: claimed } }
  - { at: "17:56", from: Bảo, say: "dạ em quên vụ bậc. Còn anh Khôi lúc nãy anh hỏi thì em nhận nha" }
  - { at: "17:58", from: Ngân, say: "Thêm một ca: TH-90486 anh Vinh quẹt ở siêu thị bị trừ hai lần. Chờ tra soát. Hẹn email 9 giờ sáng mai" }
  - { at: "17:59", from: Bảo, say: "anh Vinh bị trừ bao nhiêu chị" }
  - { from: Ngân, say: "860 nghìn, hai lần cách nhau 4 giây" }
  - { at: "18:00", from: Trâm, say: "mai thứ bảy tra soát có làm không chị" }
  - { from: Ngân, say: "Làm buổi sáng" }
  - { at: "18:02", from: Quân, say: "Phat gui sao ke roi nhung la sao ke cua me ban ay. da xin lai, van cho" }
  - { from: Bảo, say: "dễ thương ghê" }
  - { at: "18:03", from: Sơn, say: "Tuần sau có lớp học sản phẩm thẻ mới, ai đi sáng thứ ba thì báo anh" }
  - { from: Trâm, say: "em đi ạ" }
  - { at: "18:04", from: Ngân, say: "Rủi ro nói chắc 8 giờ mới duyệt xong thẻ chú Đạt" }
  - { from: Sơn, say: "Anh vẫn gọi đúng hẹn để báo tình hình" }
  - { at: "18:06", from: Ngân, say: "Chị bác sĩ nhắn rồi nhé: tối nay chị phải trực" }
  - { at: "18:07", from: Trâm, say: "chị nào là bác sĩ ạ" }
  - { from: Ngân, say: "Thu Hương" }
  - { at: "18:09", from: Quân, say: "email phi thuong nien gui som roi, anh Toan cam on, het thac mac. dong" }
  - { at: "18:10", from: Bảo, say: "anh Vinh thì nếu 7 giờ bớt cuộc gọi em nhận, giờ em chưa dám hứa" }
  - at: "18:11"
    from: Sơn
    draft: |
      [BATON v2]
      TH-90417 | promise: gọi điện 22:00 | waiting: đội ATM | owner: Trâm | source: Ngân 18:06
      TH-90471 | promise: nhắn tin 21:00 | waiting: tra soát | owner: Bảo | source: Quân 17:47
      TH-90428 | promise: gọi điện 19:30 | waiting: rủi ro | owner: Sơn | source: Ngân 17:05
      TH-90433 | promise: nhắn tin 20:15 | waiting: chuyển phát | owner: Bảo | source: Quân 17:06
      TH-90440 | promise: gọi điện 18:45 | waiting: khách | owner: Trâm | source: Ngân 17:42
      TH-90452 | promise: - | waiting: khách | owner: ? | source: Quân 17:10
      TH-90486 | promise: email 2027-03-13 09:00 | waiting: tra soát | owner: ? | source: Ngân 17:58
    expect: { result: recorded, closed: ["TH-90459"] }
  - { at: "18:12", from: Trâm, say: "@ledger nhận TH-90417 v{current}", expect: { result: claimed } }
  - { from: Bảo, say: "@ledger nhận TH-90433 v{current}", expect: { result: claimed } }
  - { at: "18:14", from: Bảo, say: "em chép lại tin cũ cho khỏi quên: \"hen email 9h toi\" là của chị Thái Lan đúng ko" }
  - { from: Quân, say: "gio thi dung, kenh thi doi roi ma" }
  - { from: Bảo, say: "à SMS, em nhớ rồi, em sẽ nhắn" }
  - { at: "18:15", from: Sơn, say: "Rủi ro hỏi chú Đạt có đi nước ngoài tuần trước không, anh xem lịch sử rồi trả lời luôn. Họ đang duyệt tiếp" }
  - { at: "18:16", from: Trâm, say: "Cô Yến chưa tìm ra mục tin rác, đang đợi cháu về chỉ" }
  - { at: "18:18", from: Quân, say: "tuyet voi, chuyen phat lam an qua chuyen nghiep, chac sap tim ra the trong nam nay" }
  - { from: Sơn, say: "Tức là chưa có gì mới?" }
  - { from: Quân, say: "da chua" }
  - { at: "18:20", from: Ngân, say: "Anh Vinh hỏi tối nay có kết quả luôn được không, em nói không kịp, giữ hẹn cũ" }
  - { at: "18:21", from: Bảo, say: "đội ATM tới máy rồi nha chị Trâm, đang đếm" }
  - { from: Trâm, say: "ok, có kết quả họ sẽ báo" }
  - { at: "18:22", from: Trâm, say: "ly trà đào của em đâu rồi" }
  - { from: Quân, say: "...anh tuong cua anh" }
  - { at: "18:24", from: Sơn, review: [] }
  - { at: "18:25", from: Ngân, say: "Em về đây, cuối tuần vui nha cả nhà" }
