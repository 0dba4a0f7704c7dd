format: 1
title: Phòng xét nghiệm có hai ông Trần và những câu trả lời muộn
date: 2027-05-06
tags: [hard, test, hard-test, vi, clinic, surname, late-reply, unavailable, sarcasm]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Ánh: outgoing, Giang: outgoing, Nhi: incoming, Khang: incoming, Thư: incoming, Mẫn: lead }
  instructions: Tổ chăm sóc khách hàng của phòng xét nghiệm Sông Hàn. Ca sáng bàn giao cho ca chiều. Trao đổi bằng tiếng Việt.
  documents:
    Quy định: |
      Ai nhận hồ sơ trên sổ phải tự liên hệ khách, trong giờ trực của mình. Hết ca là không vào được hệ thống.
      Giờ phòng máy hay đối tác dự kiến không phải giờ hẹn với khách.
      Hồ sơ còn mở cho tới khi người trong tổ báo đóng.
    Lịch trực hôm nay: |
      Nhi 13:00 đến 21:00. Khang 13:00 đến 21:00. Thư 13:00 đến 17:00. Mẫn 10:00 đến 20:00.
  parties: { khách: [bệnh nhân], phòng máy: [], bác sĩ: [], đội lấy mẫu: [], bảo hiểm: [], lab đối tác: [lab Sài Gòn] }
  channels: { gọi điện: [gọi], nhắn tin: [SMS], email: [mail], zalo: [] }
steps:
  - { at: "13:00", from: Mẫn, say: "Chào ca chiều. Sáng nay máy sinh hóa đứng một tiếng nên tồn hơi nhiều" }
  - { from: Khang, say: "em nghe tiếng nó kêu từ ngoài bãi xe" }
  - { at: "13:01", from: Ánh, say: "XN-2658 ông Trần Văn Hòa, hưu trí, mẫu đường huyết phải chạy lại. Chờ phòng máy. Hẹn gọi ông 4 giờ chiều" }
  - { at: "13:02", from: Giang, say: "XN-2685 ông Trần Văn Hóa, dấu sắc nghe, tài xế xe tải, khám đổi bằng lái. chờ bác sĩ ký. hẹn nhắn tin 5 rưỡi" }
  - { at: "13:03", from: Nhi, say: "Hòa với Hóa, 58 với 85, em xin nghỉ được không" }
  - { from: Mẫn, say: "Không" }
  - { from: Khang, say: "hai ông có quen nhau không" }
  - { from: Giang, say: "sáng ni ngồi cạnh nhau, gọi tên là hai ông cùng đứng dậy" }
  - { at: "13:04", from: Thư, say: "Em nhận ông hưu trí ạ" }
  - { from: Khang, say: "ông tài xế để em" }
  - { at: "13:05", from: Ánh, say: "XN-2663 chị Diệp, sàng lọc trước sinh, mẫu gửi lab Sài Gòn, chờ họ trả. Hẹn email 7 giờ tối" }
  - { from: Nhi, say: "chị ấy được mấy tuần rồi chị" }
  - { from: Ánh, say: "12 tuần, con đầu nên hồi hộp lắm" }
  - { at: "13:06", from: Mẫn, say: "Nhi nhận chị Diệp được không em?" }
  - { at: "13:07", from: Giang, say: "XN-2671 bà Cúc lấy máu tại nhà, đội lấy mẫu chưa tìm ra kiệt. chờ họ. hứa 3 rưỡi gọi con gái bà" }
  - { at: "13:08", from: Khang, say: "kiệt nào mà khó rứa" }
  - { from: Giang, say: "K47/12/3B, có ba cái 3B" }
  - { from: Khang, say: "thôi em nhận, em ở gần đó, em chỉ đường được" }
  - { at: "13:09", from: Ánh, say: "XN-2676 công ty Hải Vân, khám sức khỏe 40 người, chờ họ gửi danh sách có ngày sinh. Chưa hẹn gì" }
  - { at: "13:10", from: Giang, say: "XN-2690 anh Lực hỏi bảo lãnh viện phí, chờ bảo hiểm. zalo ảnh 6h tối" }
  - { from: Thư, say: "dạ em thấy rồi" }
  - { at: "13:11", from: Ánh, say: "XN-2694 cô Ngà xin bản kết quả tiếng Anh. Không chờ ai, mình tự in lại. Hẹn mail 5 giờ kém 15" }
  - { from: Khang, say: "cô xin bản tiếng Anh làm chi rứa chị" }
  - { from: Ánh, say: "Gửi cho con trai bên Úc, nó không tin là mỡ máu cô bình thường" }
  - { at: "13:12", from: Thư, say: "Cái này em nhận" }
  - { at: "13:13", from: Giang, say: "phòng máy nói mẫu ông Hòa tầm 3h có" }
  - { from: Ánh, say: "Đừng báo ông giờ đó nghe, ông ra ngồi chờ liền" }
  - { at: "13:14", from: Nhi, say: "máy bị chi mà đứng vậy anh" }
  - { from: Giang, say: "kẹt cái nắp ống nghiệm. máy ba tỉ thua cái nắp hai trăm đồng" }
  - { at: "13:15", from: Khang, say: "trưa ni ai ăn mì Quảng mà để tô trong bồn rứa" }
  - { from: Giang, say: "tô đang ngâm" }
  - { from: Khang, say: "ngâm từ 11h" }
  - { at: "13:17", from: Nhi, say: "dạ được chị Mẫn, em nhận. Nãy em kẹt cuộc gọi" }
  - at: "13:19"
    from: Mẫn
    draft: |
      [BATON v1]
      XN-2658 | promise: gọi điện 16:00 | waiting: phòng máy | owner: Thư | source: Ánh 13:01
      XN-2685 | promise: nhắn tin 17:30 | waiting: bác sĩ | owner: Khang | source: Giang 13:02
      XN-2663 | promise: email 19:00 | waiting: lab đối tác | owner: Nhi | source: Ánh 13:05
      XN-2671 | promise: gọi điện 15:30 | waiting: đội lấy mẫu | owner: Khang | source: Giang 13:07
      XN-2676 | promise: - | waiting: khách | owner: ? | source: Ánh 13:09
      XN-2690 | promise: zalo 18:00 | waiting: bảo hiểm | owner: ? | source: Giang 13:10
      XN-2694 | promise: email 16:45 | waiting: - | owner: Thư | source: Ánh 13:11
    expect: { result: recorded }
  - { at: "13:20", from: Thư, say: "@ledger nhận XN-2658 v{current}", expect: { result: claimed } }
  - { from: Thư, say: "@ledger nhận XN-2694 v{current}", expect: { result: claimed } }
  - { from: Khang, say: "@ledger nhận XN-2685 v{current}", expect: { result: claimed } }
  - { from: Khang, say: "@ledger nhận XN-2671 v{current}", expect: { result: claimed } }
  - { from: Nhi, say: "@ledger nhận XN-2663 v{current}", expect: { result: claimed } }
  - { at: "13:21", from: Mẫn, say: "Nhắc lại là gọi khách phải hỏi năm sinh trước, hôm nay lại càng phải hỏi" }
  - { at: "13:22", from: Ánh, say: "Giang ơi, sáng em nói chuyện với anh Lực sau cùng, ảnh có đổi gì không?" }
  - { at: "13:23", from: Nhi, say: "lab Sài Gòn báo sớm nhất 8h tối mới có kết quả chị Diệp" }
  - { from: Mẫn, say: "Vẫn mail đúng hẹn, nói rõ là đang chờ" }
  - { from: Nhi, say: "dạ" }
  - { at: "13:25", from: Khang, say: "đội lấy mẫu giỏi ghê, tìm ra nhà bà Cúc rồi, mà là bà Cúc khác" }
  - { from: Thư, say: "rồi họ có lấy máu không anh" }
  - { from: Khang, say: "may là bà đó không cho. họ đang tìm tiếp" }
  - { at: "13:26", from: Nhi, say: "bà Cúc kia có giận không" }
  - { from: Khang, say: "bà mời uống nước, còn chỉ đường, mà chỉ sai" }
  - { at: "13:27", from: Ánh, say: "Chị Diệp dặn nếu chồng chị về kịp chuyến bay chiều nay thì gọi điện để hai vợ chồng cùng nghe, giờ như cũ. Không kịp thì cứ mail. Chị đồng ý rồi" }
  - { at: "13:28", from: Nhi, say: "dạ, em chờ chị ấy báo" }
  - { at: "13:29", from: Khang, say: "chồng chị ấy ở đâu về" }
  - { from: Ánh, say: "Hà Nội, đang họp chưa biết ra sân bay kịp không" }
  - { at: "13:30", from: Thư, say: "máy in tầng mình hết mực đỏ, dấu \"cao\" in ra màu hồng" }
  - { from: Mẫn, say: "Nhìn cho đỡ sợ, cũng được. Chị gọi mực rồi" }
  - { at: "13:32", from: Giang, say: "Hải Vân gửi danh sách, 40 người cùng sinh ngày 1 tháng 1. em xin lại rồi" }
  - { from: Khang, say: "công ty có duyên ghê" }
  - { at: "13:33", from: Thư, say: "chắc họ kéo ô trong Excel á" }
  - { at: "13:34", from: Ánh, say: "Cô Ngà hỏi trễ nửa tiếng có tiện cho mình hơn không. Chị nói không cần đâu cô, cứ như đã hẹn" }
  - { at: "13:36", from: Nhi, say: "có ai thấy cái bấm kim không" }
  - { from: Thư, say: "dưới tờ lịch trực chị ơi" }
  - { at: "13:37", from: Giang, say: "có khách hỏi nhịn ăn 8 tiếng thì uống cà phê sữa có tính không" }
  - { from: Nhi, say: "ngày nào cũng có" }
  - { at: "13:38", from: Mẫn, review: [] }
  - { at: "13:40", from: Ánh, say: "Ông Trần gọi, cái ông đi họp hội người cao tuổi ấy. Họp xong trễ nên ông xin gọi lúc 6 giờ tối. Chị hứa rồi" }
  - { at: "13:41", from: Thư, say: "dạ" }
  - { at: "13:43", from: Khang, say: "bác sĩ ký cho ông tài xế rồi, mà thiếu ảnh 3x4. giờ chờ ổng đem ảnh tới. tin nhắn vẫn giờ đó" }
  - { at: "13:45", from: Nhi, say: "ngoài trời 39 độ, anh giao mẫu vô đứng trước máy lạnh không chịu đi" }
  - { from: Mẫn, say: "Cho ảnh ly nước" }
  - { at: "13:46", from: Khang, say: "cho em một ly với chị" }
  - { from: Mẫn, say: "Em ngồi máy lạnh từ 1 giờ mà" }
  - { at: "13:47", from: Giang, say: "có chị Ánh ơi, em quên nói. ảnh bị khóa zalo nên xin SMS, giờ y cũ, em ừ rồi" }
  - { from: Ánh, say: "Hỏi từ nãy tới chừ" }
  - { at: "13:49", from: Giang, say: "xong bà Cúc rồi nghe, đóng" }
  - { at: "13:50", from: Khang, say: "chưa anh ơi, họ mới nhắn \"tới rồi\" là tới đầu kiệt thôi, chưa thấy nhà" }
  - { from: Giang, say: "ủa rứa hả. rứa chưa đóng, coi như anh chưa nói" }
  - { at: "13:52", from: Thư, say: "em hỏi xíu, bản tiếng Anh ghi \"âm tính\" là negative đúng không ạ" }
  - { from: Ánh, say: "Đúng, đừng ghi \"minus\" như bạn trước" }
  - { at: "13:53", from: Nhi, say: "\"minus\" là ai vậy chị" }
  - { from: Ánh, say: "Người đó giờ làm bên kế toán, hợp hơn" }
  - { at: "13:54", from: Ánh, say: "Thêm ca mới XN-2702, bé Bin, mẫu bị đông phải lấy lại. Chờ mẹ bé chọn giờ đưa bé tới. Hẹn 7 rưỡi tối gọi mẹ bé" }
  - { at: "13:55", from: Nhi, say: "tội thằng nhỏ, chích hai lần" }
  - at: "13:57"
    from: Mẫn
    review:
      - { case: "XN-2658", kind: wrong-time }
      - { case: "XN-2658", kind: no-permission }
      - { case: "XN-2685", kind: wrong-waiting }
      - { case: "XN-2690", kind: wrong-channel }
      - { case: "XN-2702", kind: missing-case }
  - { at: "13:59", from: Mẫn, say: "Thư 5 giờ về rồi, sao gọi ông được" }
  - { from: Thư, say: "dạ em quên, chiều em có lớp" }
  - { from: Thư, say: "@ledger release XN-2658", expect: { result: released } }
  - { at: "14:00", from: Nhi, say: "em nhận ông Hòa, với bé Bin luôn" }
  - { at: "14:02", from: Mẫn, say: "Anh Lực ai nhận?" }
  - { from: Khang, say: "nếu bà Cúc xong trước 3h thì em, chừ chưa nói được" }
  - { at: "14:03", from: Thư, say: "em về lúc 5 giờ nên cũng không ôm được anh Lực ạ" }
  - { at: "14:04", from: Giang, say: "Hải Vân báo hoãn khám sang quý sau, rút yêu cầu. cái ni đóng thiệt" }
  - at: "14:06"
    from: Mẫn
    draft: |
      [BATON v2]
      XN-2658 | promise: gọi điện 18:00 | waiting: phòng máy | owner: Nhi | source: Ánh 13:40
      XN-2685 | promise: nhắn tin 17:30 | waiting: khách | owner: Khang | source: Khang 13:43
      XN-2663 | promise: email 19:00 | waiting: lab đối tác | owner: Nhi | source: Ánh 13:05
      XN-2671 | promise: gọi điện 15:30 | waiting: đội lấy mẫu | owner: Khang | source: Giang 13:07
      XN-2690 | promise: nhắn tin 18:00 | waiting: bảo hiểm | owner: ? | source: Giang 13:47
      XN-2694 | promise: email 16:45 | waiting: - | owner: Thư | source: Ánh 13:11
      XN-2702 | promise: gọi điện 19:30 | waiting: khách | owner: Nhi | source: Ánh 13:54
    expect: { result: recorded, closed: ["XN-2676"] }
  - { at: "14:07", from: Nhi, say: "@ledger nhận XN-2658 v{current}", expect: { result: claimed } }
  - { from: Nhi, say: "@ledger nhận XN-2702 v{current}", expect: { result: claimed } }
  - { at: "14:09", from: Ánh, say: "Trong sổ tay chị còn dòng \"Trần V. Hòa 16h\", ai mượn sổ thì bỏ qua, giờ cũ đó" }
  - { at: "14:10", from: Thư, say: "chị viết sổ tay đẹp ghê" }
  - { from: Ánh, say: "Đẹp mà sai giờ thì cũng bỏ em" }
  - { at: "14:11", from: Khang, say: "ông tài xế gửi ảnh qua điện thoại, mà ảnh đội mũ bảo hiểm. em nói ổng đem ảnh đàng hoàng tới" }
  - { at: "14:12", from: Nhi, say: "ổng cẩn thận an toàn giao thông mà" }
  - { at: "14:13", from: Nhi, say: "bảo hiểm nói vụ anh Lực \"về nguyên tắc là được\", mà chưa có văn bản, họ còn duyệt" }
  - { at: "14:15", from: Giang, say: "tô em rửa rồi nghe" }
  - { from: Khang, say: "ghi nhận" }
  - { at: "14:16", from: Mẫn, say: "Mực in tới rồi, ai xuống ký nhận giùm chị" }
  - { from: Thư, say: "để em" }
  - { at: "14:17", from: Mẫn, review: [] }
  - { at: "14:19", from: Ánh, say: "Chị Diệp nhắn: \"Ảnh lên máy bay rồi em, 4 giờ là về tới nhà\"" }
  - { from: Nhi, say: "mừng quá" }
  - { at: "14:21", from: Thư, say: "Em gửi bản tiếng Anh sớm luôn rồi, cô Ngà nhận được, cảm ơn rối rít. Đóng ạ" }
  - { at: "14:23", from: Ánh, say: "Chị về đón con đây" }
  - { from: Giang, say: "em cũng về" }
  - at: "14:25"
    from: Mẫn
    review:
      - { case: "XN-2663", kind: wrong-channel }
      - { case: "XN-2694", kind: closed-case }
