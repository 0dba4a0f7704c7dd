format: 1
title: Bảo hành điện máy qua nửa đêm, hai phiếu gộp làm một
date: 2027-06-18
tags: [hard, dev, hard-dev, vi, retail, midnight, merge, estimate, holder-plan]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Diễm: outgoing, Hào: outgoing, Kiệt: incoming, My: incoming, Oanh: lead }
  instructions: Tổng đài bảo hành của Điện máy Phù Sa. Ca tối bàn giao cho ca đêm. Trao đổi bằng tiếng Việt.
  documents:
    Nội quy ca: |
      Giờ thợ hay hãng dự kiến không phải giờ hẹn với khách.
      Hai phiếu gộp lại thì phiếu bị gộp coi như đã đóng.
      Ai nhận phiếu trên sổ phải tự liên hệ, đúng kênh khách dặn.
      Ca đêm làm từ 23 giờ tới 9 giờ sáng.
  parties: { khách: [KH], thợ: [kỹ thuật viên], hãng: [], kho: [], giao hàng: [tài xế], kế toán: [] }
  channels: { gọi điện: [gọi, alo], zalo: [], email: [mail] }
steps:
  - { at: "23:00", from: Oanh, say: "Ca đêm vô đủ chưa, nóng vầy máy lạnh hư nhiều lắm đó" }
  - { from: Kiệt, say: "dạ có em" }
  - { from: My, say: "em đây, mới chạy mưa tới" }
  - { at: "23:01", from: Diễm, say: "BH7720 quán ốc cô Sáu, tủ đông hết lạnh, thợ đang trên đường tới. Em hứa 12 rưỡi đêm nay gọi lại cô" }
  - { at: "23:02", from: Kiệt, say: "quán ốc để em" }
  - { from: My, say: "ông nhận vì ốc chứ gì" }
  - { from: Diễm, say: "Trong tủ có ba chục ký nghêu sò, cô đang đắp đá cây cầm cự" }
  - { from: Kiệt, say: "vậy là gấp thiệt chứ không phải khách la cho vui" }
  - { at: "23:03", from: Diễm, say: "BH7702 anh Lộc, máy lạnh chảy nước, cần thay máng. Chờ kho báo còn hàng không. Hẹn zalo 7h sáng mai" }
  - { at: "23:04", from: My, say: "7720 với 7702, khuya rồi mà còn thử mắt nhau" }
  - { from: My, say: "em nhận anh Lộc" }
  - { at: "23:05", from: Hào, say: "BH7735 chị Nhung tivi sọc màn hình, chờ hãng duyệt đổi tấm nền. mail cho chỉ trước 8h sáng" }
  - { from: Kiệt, say: "tivi mua bao lâu rồi anh" }
  - { from: Hào, say: "11 tháng 20 ngày, hư rất đúng lúc" }
  - { at: "23:06", from: Hào, say: "BH7741 khách sạn Bông Súng, máy giặt công nghiệp báo lỗi E4. chờ thợ. gọi lễ tân lúc 1h kém 15 khuya nay" }
  - { at: "23:07", from: Oanh, say: "Kiệt coi được khách sạn không" }
  - { from: Kiệt, say: "để em xem quán ốc sao đã chị" }
  - { from: My, say: "E4 là lỗi gì vậy anh Hào" }
  - { from: Hào, say: "không xả nước. chín phần mười là kẹt vớ" }
  - { at: "23:08", from: Hào, say: "BH7748 ông Bảy nồi cơm điện, cần ổng chụp cái tem bảo hành gửi qua. hông hẹn gì" }
  - { at: "23:09", from: My, say: "giờ này ông ngủ rồi" }
  - { from: Hào, say: "ổng ngủ từ 7h tối" }
  - { at: "23:10", from: Diễm, say: "BH7753 chị Thơ trả lại lò vi sóng, chờ kế toán hoàn tiền. Hẹn 8 rưỡi sáng gọi báo" }
  - { from: Kiệt, say: "đã xem" }
  - { at: "23:11", from: Diễm, say: "BH7756 anh Tín, tủ đông không chạy, địa chỉ bên Vĩnh Khánh. Chờ thợ, hẹn 6h sáng mai gọi ảnh" }
  - { at: "23:12", from: Kiệt, say: "Vĩnh Khánh là đường ốc đó, coi chừng trùng" }
  - { from: Diễm, say: "Ờ để chị hỏi lại, tạm thời cứ để hai phiếu" }
  - { at: "23:13", from: Hào, say: "thợ nói tầm 11h50 tới quán cô Sáu" }
  - { at: "23:14", from: My, say: "ai để hộp bánh tráng trộn trong tủ lạnh từ thứ hai vậy" }
  - { from: Hào, say: "của anh, đừng bỏ" }
  - { from: My, say: "nó có lông rồi anh" }
  - { at: "23:15", from: Oanh, say: "Tủ lạnh của công ty điện máy mà vậy đó, khách biết thì sao" }
  - { from: Hào, say: "thì khách biết tủ mình giữ lạnh kém" }
  - { at: "23:16", from: Oanh, say: "Lên phiếu nha" }
  - at: "23:17"
    from: Oanh
    draft: |
      [BATON v1]
      BH7720 | promise: gọi điện 2027-06-19 00:30 | waiting: thợ | owner: Kiệt | source: Diễm 23:01
      BH7702 | promise: zalo 2027-06-19 07:00 | waiting: kho | owner: My | source: Diễm 23:03
      BH7735 | promise: email 2027-06-19 08:00 | waiting: hãng | owner: ? | source: Hào 23:05
      BH7741 | promise: gọi điện 2027-06-19 00:45 | waiting: thợ | owner: ? | source: Hào 23:06
      BH7748 | promise: - | waiting: khách | owner: ? | source: Hào 23:08
      BH7753 | promise: gọi điện 2027-06-19 08:30 | waiting: kế toán | owner: ? | source: Diễm 23:10
      BH7756 | promise: gọi điện 2027-06-19 06:00 | waiting: thợ | owner: ? | source: Diễm 23:11
    expect: { result: recorded }
  - { at: "23:18", from: Kiệt, say: "@ledger nhận BH7720 v{current}", expect: { result: claimed } }
  - { from: My, say: "@ledger nhận BH7702 v{current}", expect: { result: claimed } }
  - { at: "23:19", from: Kiệt, say: "chị Oanh ơi tai nghe bàn em rè một bên" }
  - { from: Oanh, say: "Lấy cái bàn Diễm, lát Diễm về" }
  - { at: "23:20", from: Diễm, say: "Anh Lộc hỏi 6h được không, rồi ảnh tính lại là giờ đó còn chở con đi bơi nên thôi, y cũ" }
  - { at: "23:21", from: My, say: "đi bơi 6h sáng, nể" }
  - { at: "23:22", from: Hào, say: "hãng trả lời tự động vụ tivi: \"yêu cầu đã được xử lý\". đừng mừng, thư nào họ cũng trả lời câu đó, chưa ai duyệt hết" }
  - { from: Kiệt, say: "em suýt vỗ tay" }
  - { at: "23:24", from: Hào, say: "khách sạn hỏi lỡ thợ sửa không được thì có cho mượn máy không" }
  - { from: Oanh, say: "Tới đó rồi tính, đừng hứa" }
  - { from: Hào, say: "dạ em đâu có hứa" }
  - { at: "23:25", from: My, say: "chị Thơ trả lò vi sóng vì sao vậy chị" }
  - { from: Diễm, say: "Chồng chị ấy mua một cái y chang cùng ngày, cùng tiệm" }
  - { from: My, say: "đúng là vợ chồng" }
  - { at: "23:26", from: Kiệt, say: "thợ nhắn kẹt ở cầu Ông Lãnh, chắc 12h15 mới tới" }
  - { from: Diễm, say: "Giờ gọi cô Sáu có đổi không em" }
  - { from: Kiệt, say: "dạ không" }
  - { at: "23:28", from: My, say: "em pha cà phê, ai uống giơ tay" }
  - { from: Kiệt, say: "🙋" }
  - { from: Oanh, say: "Chị nửa ly thôi" }
  - { at: "23:29", from: Hào, say: "có ông khách gọi hỏi remote máy lạnh giặt chung với mền rồi còn bảo hành không" }
  - { from: Kiệt, say: "anh trả lời sao" }
  - { from: Hào, say: "anh nói phơi khô thử coi. ổng thử rồi, xài được, khỏi mở phiếu" }
  - { at: "23:30", from: Diễm, say: "Chị Thơ dặn: nếu sáng mai chị phải đi họp phụ huynh thì đừng gọi mà zalo, giờ như cũ. Không họp thì cứ gọi. Chị đang đợi cô giáo trả lời, em ok rồi" }
  - { at: "23:31", from: My, say: "cô giáo nào trả lời lúc nửa đêm" }
  - { from: Diễm, say: "Cô giáo thời nay đó em" }
  - { at: "23:33", from: Oanh, review: [] }
  - { at: "23:35", from: Diễm, say: "Hỏi ra rồi, anh Tín là con rể cô Sáu, cùng một cái tủ đông" }
  - { at: "23:36", from: Diễm, say: "Gộp phiếu cô Sáu vào phiếu anh Tín nha, vì máy đứng tên ảnh. Hai má con chịu là mình gọi một cuộc thôi, theo giờ đã hứa với cô" }
  - { at: "23:37", from: Kiệt, say: "vậy em nhận phiếu anh Tín" }
  - { at: "23:38", from: Oanh, say: "May mà hỏi, không thì hai ông thợ đụng nhau trước quán" }
  - { at: "23:39", from: Hào, say: "kho báo máng nước của anh Lộc hết sạch, đã đặt bên hãng. giờ là chờ hãng gửi hàng" }
  - { from: My, say: "dạ, sáng em báo ảnh" }
  - { at: "23:41", from: My, say: "mai em gọi điện cho anh Lộc luôn cho lẹ, zalo gõ mỏi tay" }
  - { from: Diễm, say: "Ảnh dặn zalo mà em" }
  - { from: My, say: "kệ đi chị, em gọi, nói cho dễ hiểu" }
  - { at: "23:42", from: Kiệt, say: "cà phê My pha đắng như đời vậy" }
  - { at: "23:43", from: Hào, say: "bảo vệ hỏi xe ai chưa tắt đèn dưới hầm" }
  - { from: Kiệt, say: "chết, xe em" }
  - { at: "23:45", from: Hào, say: "lễ tân khách sạn xin dời cuộc gọi trễ nửa tiếng vì đang đón đoàn, anh ừ rồi" }
  - { at: "23:46", from: My, say: "đoàn gì mà tới giờ này" }
  - { from: Hào, say: "đoàn đua xe đạp, 60 người, 60 bộ đồ dơ" }
  - { at: "23:47", from: Kiệt, say: "lên rồi, bình còn sống" }
  - at: "23:49"
    from: Oanh
    review:
      - { case: "BH7720", kind: closed-case }
      - { case: "BH7756", kind: wrong-time }
      - { case: "BH7702", kind: wrong-waiting }
      - { case: "BH7702", kind: wrong-channel }
      - { case: "BH7741", kind: wrong-time }
  - { at: "23:51", from: Oanh, say: "My, khách dặn sao làm vậy" }
  - { from: My, say: "dạ thôi em zalo, không gọi nữa" }
  - { at: "23:53", from: Kiệt, say: "em nhận khách sạn luôn, thợ bên đó là anh em quen" }
  - { at: "23:54", from: Oanh, say: "Tuần sau có đợt khuyến mãi máy lạnh, ai tăng ca được thì ghi tên lên bảng" }
  - { from: My, say: "em ghi rồi chị" }
  - { at: "23:55", from: Hào, say: "ủa ông Bảy chưa ngủ, mới gửi hình nè" }
  - { from: Hào, say: "hình cái nắp nồi. xin lại rồi, vẫn chờ ổng" }
  - { at: "23:57", from: Diễm, say: "Phiếu mới BH7764, anh Quý, máy lọc nước giao thiếu lõi. Chờ bên giao hàng kiểm xe. Hẹn 9h kém 15 sáng mai gọi ảnh" }
  - { at: "23:58", from: Kiệt, say: "thiếu lõi nào chị" }
  - { from: Diễm, say: "Lõi số 4, thùng có 7 mà đếm hoài ra 6" }
  - { at: "23:59", from: My, say: "sắp qua thứ bảy rồi bà con" }
  - { at: "2027-06-19 00:01", from: Hào, say: "anh Quý nhắn thêm \"mai gọi anh nha\", tin gửi lúc 11h56 mà giờ mới tới. là cuộc gọi Diễm hẹn đó, không phải hẹn mới" }
  - { at: "00:02", from: Kiệt, say: "hết hồn tưởng chủ nhật" }
  - { at: "00:04", from: My, say: "em nhận tivi chị Nhung" }
  - at: "00:06"
    from: Oanh
    draft: |
      [BATON v2]
      BH7702 | promise: zalo 07:00 | waiting: hãng | owner: My | source: Hào 23:39
      BH7735 | promise: email 08:00 | waiting: hãng | owner: My | source: Hào 23:05
      BH7741 | promise: gọi điện 01:15 | waiting: thợ | owner: Kiệt | source: Hào 23:45
      BH7748 | promise: - | waiting: khách | owner: ? | source: Hào 23:08
      BH7753 | promise: gọi điện 08:30 | waiting: kế toán | owner: ? | source: Diễm 23:10
      BH7756 | promise: gọi điện 00:30 | waiting: thợ | owner: Kiệt | source: Diễm 23:36
      BH7764 | promise: gọi điện 08:45 | waiting: giao hàng | owner: ? | source: Diễm 23:57
    expect: { result: recorded, closed: ["BH7720"] }
  - { at: "00:07", from: Kiệt, say: "@ledger nhận BH7756 v{current}", expect: { result: claimed } }
  - { from: Kiệt, say: "@ledger nhận BH7741 v{current}", expect: { result: claimed } }
  - { from: My, say: "@ledger nhận BH7735 v{current}", expect: { result: claimed } }
  - { at: "00:09", from: Hào, say: "tivi xong rồi nha, hãng duyệt rồi, đóng" }
  - { at: "00:10", from: My, say: "ủa sao em không thấy thư" }
  - { at: "00:11", from: Hào, say: "chết cha, anh coi nhầm thư của phiếu tuần trước. rút lại nha, chị Nhung vẫn mở, vẫn chờ hãng" }
  - { from: Oanh, say: "Hào về ngủ đi em" }
  - { at: "00:12", from: Hào, say: "dạ em ngồi chờ tạnh mưa chút" }
  - { at: "00:13", from: Kiệt, say: "thợ tới quán ốc rồi, đang tháo lốc" }
  - { at: "00:14", from: My, say: "có được mời ốc không" }
  - { from: Kiệt, say: "được một dĩa nghêu" }
  - { at: "00:16", from: Diễm, say: "Em chép lại ghi chú lúc 10h tối cho đủ hồ sơ: \"Bông Súng, gọi 0h45\". Cái này trước khi Hào dời nha" }
  - { from: Kiệt, say: "dạ em theo giờ mới" }
  - { at: "00:17", from: My, say: "kế toán có ai trực đêm không chị" }
  - { from: Oanh, say: "Không em, 7 rưỡi sáng họ mới vô" }
  - { at: "00:18", from: Hào, say: "thợ bên khách sạn nói 2h mới qua được" }
  - { from: Kiệt, say: "em vẫn gọi lễ tân đúng hẹn rồi báo họ vậy" }
  - { at: "00:20", from: Oanh, review: [] }
  - { at: "00:22", from: Diễm, say: "Chị Thơ nhắn: \"Cô giáo nói có họp em ơi, 8h bắt đầu\"" }
  - { from: My, say: "cô giáo thức thiệt" }
  - { at: "00:24", from: Kiệt, say: "anh Tín gọi lên hỏi, em báo thợ đang sửa. Ảnh nói khỏi gọi 12 rưỡi, 2h hẵng gọi. em hứa rồi" }
  - { at: "00:25", from: My, say: "đá cây còn trụ nổi không" }
  - { from: Kiệt, say: "cô Sáu mua thêm hai cây rồi" }
  - { at: "00:26", from: Hào, say: "ông Bảy gửi đúng tem rồi, còn hạn. giờ chờ kho xuất nồi đổi cho ổng. vẫn chưa hẹn giờ" }
  - { at: "00:27", from: My, say: "ông thức khuya hơn em nữa" }
  - { at: "00:29", from: Diễm, say: "Chị về nha, mưa tạnh rồi" }
  - { from: Hào, say: "anh cũng về, bánh tráng bỏ giùm anh" }
  - at: "00:31"
    from: Oanh
    review:
      - { case: "BH7753", kind: wrong-channel }
      - { case: "BH7756", kind: wrong-time }
      - { case: "BH7748", kind: wrong-waiting }
