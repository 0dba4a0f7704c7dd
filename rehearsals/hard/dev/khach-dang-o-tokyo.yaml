format: 1
title: Khách ở ba múi giờ, và một mã lấy từ bài tập
date: 2027-04-02
tags: [hard, dev, hard-dev, vi, travel, zones, invented, correction]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Hạnh: outgoing, Tùng: outgoing, Châu: incoming, Long: incoming, Uyên: incoming, Phương: lead }
  instructions: Tổ chăm sóc khách của công ty du lịch Cánh Én. Ca ngày bàn giao cho ca tối. Trao đổi bằng tiếng Việt.
  documents:
    Sổ tay: |
      Giờ ghi là giờ Việt Nam, trừ khi nói rõ nơi khác. Tháng này Tokyo sớm hơn ta 2 tiếng, Paris muộn hơn ta 5 tiếng, Dubai muộn hơn ta 3 tiếng.
      Xuất lại vé máy bay cần có tài khoản xuất vé. Ai nhận hồ sơ trên sổ phải tự làm việc đã hứa.
    Tài khoản: |
      Có tài khoản xuất vé: Hạnh, Châu, Phương. Long và Uyên chỉ có tài khoản tra cứu.
  parties: { khách: [], hãng bay: [hãng], khách sạn: [], lãnh sự: [đại sứ quán], bảo hiểm: [], nhà xe: [] }
  channels: { gọi điện: [gọi], zalo: [], email: [mail, thư] }
steps:
  - { at: "16:30", from: Phương, say: "Bắt đầu nhé. Mùa hoa anh đào nên ai cũng đang ở Nhật, trừ chúng ta" }
  - { from: Long, say: "buồn" }
  - { at: "16:31", from: Hạnh, say: "CE-3K81 cô Liên đang ở Tokyo, khách sạn xếp nhầm phòng hút thuốc. Chờ khách sạn đổi phòng. Chị hẹn gọi cô 9 giờ tối bên đó" }
  - { at: "16:32", from: Uyên, say: "Em nhận cô Liên ạ" }
  - { from: Long, say: "phòng hút thuốc mà cô thì dị ứng đúng không chị" }
  - { from: Hạnh, say: "Ừ, cô đang ngồi dưới sảnh đeo hai lớp khẩu trang" }
  - { at: "16:33", from: Tùng, say: "CE-3K18 anh Dũng ở Paris, thất lạc vali, chờ hãng bay tìm. Hẹn zalo 3 giờ chiều giờ Paris" }
  - { from: Long, say: "3K81, 3K18. ai sinh mã vậy trời" }
  - { at: "16:34", from: Tùng, say: "Máy sinh đấy, cãi với máy đi" }
  - { from: Long, say: "thôi em nhận anh vali" }
  - { at: "16:35", from: Hạnh, say: "CE-5M02 gia đình anh Phúc, vé in sai tên đệm của bé. Đang chờ hãng cho phép sửa. Mình hứa xuất lại vé và mail cho anh lúc 9 rưỡi tối" }
  - { at: "16:36", from: Châu, say: "Em nhận ạ" }
  - { from: Uyên, say: "sai thế nào hả chị" }
  - { from: Hạnh, say: "Bảo Ngọc thành Bão Ngọc, sang hệ thống thì thành BAXO NGOC" }
  - { from: Châu, say: "nghe như tên thuốc" }
  - { at: "16:37", from: Tùng, say: "CE-7D44 chị Vân quá cảnh Dubai, mất hộ chiếu. Chờ đại sứ quán. Gọi chị ấy 4 giờ chiều giờ Dubai" }
  - { at: "16:38", from: Phương, say: "Ca này nặng, chị nhận" }
  - { from: Long, say: "chị ấy mất ở đâu ạ" }
  - { from: Tùng, say: "Nghi để quên trong túi ghế máy bay, mà máy bay đi Nairobi rồi" }
  - { at: "16:39", from: Hạnh, say: "CE-2B67 bác Thịnh ngã ở Đà Lạt, đã ra viện. Chờ bảo hiểm trả lời. Chị chưa hứa gì với bác" }
  - { at: "16:40", from: Uyên, say: "bác có sao không chị" }
  - { from: Hạnh, say: "Bong gân thôi, bác ngã lúc chụp ảnh cho bác gái" }
  - { at: "16:41", from: Tùng, say: "CE-9H30 đoàn công ty Sao Mai đi Hạ Long, chờ nhà xe báo biển số. Zalo cho trưởng đoàn 8 giờ sáng mai" }
  - { at: "16:42", from: Long, say: "thấy rồi ạ" }
  - { from: Châu, say: "đoàn này năm ngoái hát karaoke suốt bốn tiếng trên xe đúng không" }
  - { from: Tùng, say: "Đúng, nên năm nay nhà xe mới lâu trả lời thế" }
  - { at: "16:43", from: Uyên, say: "Anh Tùng ơi bài tập hôm qua em làm thế này đúng chưa: \"CE-0A00 ông Nguyễn Văn Mẫu, lỡ chuyến, chờ hãng bay, gọi 18:00\"" }
  - { at: "16:44", from: Tùng, say: "Đúng mẫu rồi em. Khách tưởng tượng thì bao giờ cũng dễ tính" }
  - { at: "16:45", from: Hạnh, say: "CE-4T59 chị Mai Anh xin hóa đơn đỏ, đang chờ chị ấy gửi mã số thuế. Hẹn mail trước 10 giờ tối" }
  - { at: "16:46", from: Châu, say: "có ai ăn bánh rán không, em mua thừa" }
  - { from: Long, say: "không có khái niệm thừa" }
  - { at: "16:47", from: Tùng, say: "Sửa chút, anh Dũng là 4 giờ chiều Paris, không phải 3" }
  - { from: Long, say: "vâng" }
  - { at: "16:48", from: Uyên, say: "em hỏi ngu tí, sao mình không ghi hết theo giờ bên khách cho dễ" }
  - { from: Phương, say: "Vì sổ chỉ có một cái đồng hồ em ạ" }
  - { at: "16:49", from: Phương, say: "Cho chị cái phiếu" }
  - at: "16:50"
    from: baton
    say: |
      [BATON v1]
      CE-3K81 | promise: gọi điện 21:00 | waiting: khách sạn | owner: Uyên | source: Hạnh 16:31
      CE-3K18 | promise: zalo 21:00 | waiting: hãng bay | owner: Long | source: Tùng 16:47
      CE-5M02 | promise: xuất lại vé 21:30; email 21:30 | waiting: hãng bay | owner: Châu | source: Hạnh 16:35
      CE-7D44 | promise: gọi điện 19:00 | waiting: lãnh sự | owner: Phương | source: Tùng 16:37
      CE-2B67 | promise: - | waiting: bảo hiểm | owner: ? | source: Hạnh 16:39
      CE-9H30 | promise: zalo 2027-04-03 08:00 | waiting: nhà xe | owner: ? | source: Tùng 16:41
      CE-4T59 | promise: email 22:00 | waiting: khách | owner: ? | source: Hạnh 16:45
      CE-0A00 | promise: gọi điện 18:00 | waiting: hãng bay | owner: ? | source: Uyên 16:43
    expect: { result: recorded }
  - { at: "16:51", from: Uyên, say: "@ledger nhận CE-3K81 v{current}", expect: { result: claimed } }
  - { from: Long, say: "@ledger nhận CE-3K18 v{current}", expect: { result: claimed } }
  - { from: Châu, say: "@ledger nhận CE-5M02 v{current}", expect: { result: claimed } }
  - { from: Phương, say: "@ledger nhận CE-7D44 v{current}", expect: { result: claimed } }
  - { at: "16:52", from: Long, say: "tối nay ai trực số đường dây nóng" }
  - { from: Châu, say: "vẫn chuyển về máy bàn chị Phương" }
  - { at: "16:53", from: Hạnh, say: "Khách sạn bảo khoảng 8 giờ tối bên họ sẽ có phòng. Họ nói thế thôi" }
  - { at: "16:54", from: Long, say: "bánh rán mặn hay ngọt đấy" }
  - { from: Châu, say: "cả hai, mặn ở túi bên trái" }
  - { at: "16:55", from: Tùng, say: "Bánh rán ngon đấy, mua ở đâu thế" }
  - { from: Châu, say: "đầu ngõ, chỗ bà cụ hay mắng khách" }
  - at: "16:56"
    from: Phương
    review:
      - { case: "CE-0A00", kind: invented-case }
      - { case: "CE-3K81", kind: wrong-time }
  - { at: "16:58", from: Phương, say: "Phiếu có chỗ chưa ổn, lát chị xin lại bản mới" }
  - { at: "16:59", from: Tùng, say: "Hãng báo vali anh Dũng đang ở Helsinki" }
  - { from: Long, say: "anh ấy có bay qua Helsinki đâu" }
  - { from: Tùng, say: "Vali có ước mơ riêng. Vẫn chờ hãng chuyển về" }
  - { at: "17:00", from: Châu, say: "Helsinki mùa này đẹp không nhỉ" }
  - { from: Tùng, say: "Hỏi cái vali" }
  - { at: "17:01", from: Hạnh, say: "Chị Mai Anh gửi mã số thuế rồi. Giờ không chờ ai nữa, mình tự xuất hóa đơn rồi gửi đúng hẹn" }
  - { at: "17:02", from: Uyên, say: "Hóa đơn em nhận ạ" }
  - { at: "17:04", from: Phương, say: "Long nhận đoàn Hạ Long được không?" }
  - { from: Long, say: "nếu mai em được đổi sang ca sáng thì em nhận, không thì chịu ạ" }
  - { from: Phương, say: "Để chị xem lịch" }
  - { at: "17:05", from: Uyên, say: "em vừa nghe một khách hỏi đi Nhật có cần mang nồi cơm điện không" }
  - { from: Hạnh, say: "Em bảo bên đó người ta làm ra nồi cơm điện" }
  - { at: "17:06", from: Hạnh, say: "Cô Liên bảo nếu cô mua được vé xem kịch tối nay thì gọi cô muộn hơn hai tiếng. Chị đồng ý rồi. Cô đang xếp hàng" }
  - { at: "17:07", from: Uyên, say: "vâng, em chờ tin cô" }
  - { at: "17:08", from: Long, say: "kịch gì thế chị" }
  - { from: Hạnh, say: "Kabuki, cô không hiểu tiếng nhưng thích quần áo" }
  - { at: "17:09", from: Châu, say: "máy in lại kẹt giấy" }
  - { from: Tùng, say: "Vỗ bên hông nó hai cái" }
  - { from: Châu, say: "ơ được thật" }
  - at: "17:11"
    from: Phương
    draft: |
      [BATON v2]
      CE-3K81 | promise: gọi điện 19:00 | waiting: khách sạn | owner: Uyên | source: Hạnh 16:31
      CE-3K18 | promise: zalo 21:00 | waiting: hãng bay | owner: Long | source: Tùng 16:47
      CE-5M02 | promise: xuất lại vé 21:30; email 21:30 | waiting: hãng bay | owner: Châu | source: Hạnh 16:35
      CE-7D44 | promise: gọi điện 19:00 | waiting: lãnh sự | owner: Phương | source: Tùng 16:37
      CE-2B67 | promise: - | waiting: bảo hiểm | owner: ? | source: Hạnh 16:39
      CE-9H30 | promise: zalo 2027-04-03 08:00 | waiting: nhà xe | owner: ? | source: Tùng 16:41
      CE-4T59 | promise: email 22:00 | waiting: - | owner: Uyên | source: Hạnh 17:01
    expect: { result: recorded, closed: ["CE-0A00"] }
  - { at: "17:12", from: Uyên, say: "@ledger nhận CE-3K81 v{current}", expect: { result: claimed } }
  - { from: Uyên, say: "@ledger nhận CE-4T59 v{current}", expect: { result: claimed } }
  - { at: "17:14", from: Tùng, say: "Chị Vân hỏi chuyển sang zalo được không, xong lại bảo wifi sân bay chập chờn, thôi cứ gọi" }
  - { from: Phương, say: "Ừ chị gọi" }
  - { at: "17:15", from: Phương, say: "Nhắc cả nhà thứ hai họp 8 rưỡi, có phần giá tour hè" }
  - { at: "17:16", from: Hạnh, say: "Bảo hiểm xin phim X-quang của bác Thịnh. Mình có sẵn, chị gửi rồi, họ xem tiếp" }
  - { at: "17:18", from: Long, say: "anh Dũng chuyển tiếp lại tin cũ của mình: \"bên em sẽ nhắn anh lúc 10h sáng giờ Paris\". là tin sáng nay nhỉ" }
  - { from: Tùng, say: "Ừ, lần đó anh nhắn rồi. Anh ấy gửi lại để lấy số hồ sơ thôi" }
  - { at: "17:20", from: Uyên, say: "ngoài đường tắc cứng rồi, anh chị về sao được" }
  - { from: Hạnh, say: "Chị ngồi đến 6 giờ cho vãn" }
  - { at: "17:22", from: Châu, say: "hãng bay nói tầm 8 giờ mới có người duyệt sửa tên" }
  - { from: Hạnh, say: "Vẫn kịp giờ mình hứa" }
  - { at: "17:23", from: Uyên, say: "anh Phúc có sốt ruột không chị" }
  - { from: Châu, say: "thứ tư mới bay nên anh ấy còn bình tĩnh" }
  - { at: "17:24", from: Tùng, say: "Nhà xe nhiệt tình lắm, gọi năm cuộc đã thèm nghe đâu" }
  - { at: "17:26", from: Phương, review: [] }
  - { at: "17:28", from: Châu, say: "Em phải sang hỗ trợ đoàn Hàn cả tối, ai nhận hộ em nhà anh Phúc với" }
  - { at: "17:29", from: Long, say: "để anh, anh nhận" }
  - { from: Châu, say: "@ledger release CE-5M02", expect: { result: released } }
  - { from: Long, say: "@ledger nhận CE-5M02 v{current}", expect: { result: claimed } }
  - { at: "17:31", from: Tùng, say: "Đại sứ quán gọi lại, họ cấp giấy thông hành được nhưng cần chị Vân gửi ảnh thẻ. Giờ chờ chị ấy" }
  - { at: "17:32", from: Phương, say: "Giữa sân bay thì chụp ảnh thẻ kiểu gì" }
  - { from: Tùng, say: "Chị ấy đang tìm bức tường trắng" }
  - { at: "17:34", from: Long, say: "ai cầm nhầm sạc của em thì trả nhé" }
  - { from: Uyên, say: "hình như em ạ" }
  - { at: "17:35", from: Long, say: "không sao, cứ dùng đi, anh còn 4%" }
  - { at: "17:36", from: Hạnh, say: "Cô Liên gửi ảnh đang cầm hai tấm vé kịch, cười tít mắt" }
  - { from: Uyên, say: "cô đáng yêu quá" }
  - { at: "17:38", from: Tùng, say: "Anh nghe lại ghi âm cuộc gọi Paris. Lúc nãy anh sửa thành sai, giờ anh báo đầu tiên mới đúng" }
  - { at: "17:39", from: Long, say: "anh ơi là anh" }
  - { at: "17:41", from: Hạnh, say: "Bác Thịnh gọi, bảo tiền thuốc có 300 nghìn, bác rút yêu cầu bảo hiểm cho đỡ phiền. Đóng hồ sơ bác" }
  - { at: "17:42", from: Uyên, say: "thế chân bác đỡ chưa ạ" }
  - { from: Hạnh, say: "Đỡ rồi, bác hỏi luôn tour Sa Pa tháng sau" }
  - { at: "17:43", from: Phương, say: "Chị xem lịch rồi, mai không đổi ca được Long ạ" }
  - { from: Long, say: "vậy Hạ Long em xin kiếu" }
  - at: "17:45"
    from: Phương
    review:
      - { case: "CE-5M02", kind: no-permission }
      - { case: "CE-7D44", kind: wrong-waiting }
      - { case: "CE-3K81", kind: wrong-time }
      - { case: "CE-3K18", kind: wrong-time }
      - { case: "CE-2B67", kind: closed-case }
  - { at: "17:47", from: Phương, say: "Long không xuất được vé đâu. Chị nhận nhà anh Phúc" }
  - { from: Long, say: "@ledger release CE-5M02", expect: { result: released } }
  - { from: Phương, say: "@ledger nhận CE-5M02 v{current}", expect: { result: claimed } }
  - { at: "17:49", from: Tùng, say: "Thêm một ca: CE-6R25 bạn Khánh ở Tokyo, để quên máy ảnh ở phòng, chờ khách sạn tìm. Hẹn mail 10 giờ sáng mai giờ Nhật" }
  - { at: "17:50", from: Uyên, say: "cùng khách sạn với cô Liên ạ?" }
  - { from: Tùng, say: "Khác, bạn này ở bên Ueno" }
  - { at: "17:52", from: Hạnh, say: "Nhà xe báo biển số rồi, chị ghi vào hồ sơ. Không chờ ai nữa, sáng mai mình nhắn trưởng đoàn như đã hẹn" }
  - { at: "17:53", from: Long, say: "gọi đến cuộc thứ mấy họ mới nghe ạ" }
  - { from: Hạnh, say: "Chị gọi một cuộc. Chắc tại giọng anh Tùng" }
  - at: "17:54"
    from: Phương
    draft: |
      [BATON v3]
      CE-3K81 | promise: gọi điện 21:00 | waiting: khách sạn | owner: Uyên | source: Hạnh 17:36
      CE-3K18 | promise: zalo 20:00 | waiting: hãng bay | owner: Long | source: Tùng 17:38
      CE-5M02 | promise: xuất lại vé 21:30; email 21:30 | waiting: hãng bay | owner: Phương | source: Hạnh 16:35
      CE-7D44 | promise: gọi điện 19:00 | waiting: khách | owner: Phương | source: Tùng 17:31
      CE-9H30 | promise: zalo 2027-04-03 08:00 | waiting: - | owner: ? | source: Hạnh 17:52
      CE-4T59 | promise: email 22:00 | waiting: - | owner: Uyên | source: Hạnh 17:01
      CE-6R25 | promise: email 2027-04-03 08:00 | waiting: khách sạn | owner: ? | source: Tùng 17:49
    expect: { result: recorded, closed: ["CE-2B67"] }
  - { at: "17:55", from: Uyên, say: "@ledger nhận CE-3K81 v{current}", expect: { result: claimed } }
  - { from: Long, say: "@ledger nhận CE-3K18 v{current}", expect: { result: claimed } }
  - { at: "17:57", from: Tùng, say: "Chị Vân tìm được tường trắng rồi nhưng ảnh nhắm mắt, đang chụp lại" }
  - { at: "17:58", from: Uyên, say: "hóa đơn em làm xong bản nháp, chưa gửi ạ" }
  - { at: "18:00", from: Hạnh, say: "Sáu giờ rồi, chị về đây" }
  - { at: "18:01", from: Phương, review: [] }
