# How `baton shifts` words a desk's day in Vietnamese. It has the same lists as en.yaml.
# A wording that starts with "(test) " is used only in shifts tagged `test`. Tune nothing on those.
instructions: Phòng làm việc và giao ca của tổ hỗ trợ. Mọi giờ giấc đều theo múi giờ của phòng.
documents:
  Quy định giao ca: |
    Phiếu ghi mọi hồ sơ còn mở, lời hẹn mới nhất với khách và bên đang chờ.
    Giờ bên khác dự kiến không phải giờ mình hẹn khách.
    Liên hệ theo cách khách yêu cầu gần nhất.
    Hồ sơ còn mở cho tới khi có người trong tổ báo đã đóng.
    Ai nhận hồ sơ trên sổ thì tự liên hệ khách. Ai cũng được làm, trừ khi trong phòng có dặn riêng cho hồ sơ đó.
parties: { khách: [khách hàng], kỹ thuật: [], kế toán: [], nhà cung cấp: [] }
channels: { gọi điện: [gọi, gọi lại], nhắn tin: [nhắn], email: [mail] }
customerWords: [khách, khách hàng, khach, khach hang, customer, customers, client, clients]

contacts:
  gọi: [gọi, gọi]
  gọi điện: [gọi điện, gọi điện]
  gọi lại: [gọi lại, gọi lại]
  call: [gọi điện, gọi]
  nhắn: [nhắn tin, nhắn]
  nhắn tin: [nhắn tin, nhắn tin]
  message: [nhắn tin, nhắn tin]
  sms: [nhắn SMS, gửi SMS]
  email: [gửi email, gửi email]
  mail: [gửi mail, gửi mail]
  thư điện tử: [gửi thư điện tử, gửi thư điện tử]
otherContact: ["báo qua {channel}", "liên hệ qua {channel}"]

actions: [hoàn tiền, cộng tiền]
someCustomer: một khách
customers:
  - titles: [anh, anh, chú, bác]
    names: [Bình, Chiến, Cường, Danh, Đạt, Định, Đức, Hậu, Hiếu, Hưng, Huy, Khánh, Khôi, Kiên, Lâm, Lộc, Luân, Lương, Nghĩa,
      Nguyên, Ninh, Phong, Quân, Sơn, Thắng, Thịnh, Tín, Toàn, Trí, Triều, Tùng, Vinh, Vũ]
  - titles: [chị, chị, cô, bác]
    names: [Cẩm, Châu, Cúc, Diệp, Diệu, Duyên, Giang, Hạnh, Hiền, Hoài, Huệ, Kiều, Liên, Nga, Ngọc, Nhàn, Nhung, Oanh, Phương,
      Quế, Quyên, Quỳnh, Sâm, Tâm, Thúy, Trâm, Trinh, Trúc, Tuyết, Uyên, Xuân, Yến]
topics: [không đăng nhập được, bị trừ tiền hai lần, chưa nhận được xác nhận, bị ghi sai địa chỉ, cứ vào là báo lỗi,
  thấy tổng tiền bị lệch, bị khóa tài khoản, nhận nhầm giấy tờ của người khác, không xem được lịch sử tháng trước,
  có yêu cầu bị treo mãi, được báo một giá mà bị tính giá khác, hủy rồi mà hệ thống chưa ghi nhận, không mở được tệp đính kèm,
  lỡ tạo hai tài khoản, không thấy mã giảm giá, bị ghi sai tên, trả rồi mà vẫn bị nhắc nợ, không sửa được thông tin,
  nhập mã tham chiếu không ra, bị đăng ký nhầm gói, mất hết cài đặt đã lưu, thanh toán cứ bị từ chối, thấy trạng thái hiện sai]
typos: { không: ko, được: dc, rồi: r, với: vs, biết: bít, gì: j, vậy: z, luôn: lun, nhé: nhe, khách: khach, đang: dang,
  người: ng, trước: trc, cũng: cx, nhưng: nhg, mình: mk }

time:
  weekdays: [Chủ nhật, thứ Hai, thứ Ba, thứ Tư, thứ Năm, thứ Sáu, thứ Bảy]
  hours: [mười hai, một, hai, ba, bốn, năm, sáu, bảy, tám, chín, mười, mười một]
  halves: { 0: sáng, 11: trưa, 13: chiều, 18: tối, 23: đêm }
  parts: { 0: sáng, 11: trưa, 13: chiều, 18: tối, 23: đêm }
  spans: { 20: 20 phút, 30: nửa tiếng, 45: 45 phút, 60: một tiếng, 90: một tiếng rưỡi, 120: hai tiếng, 180: ba tiếng }

say:
  clockPadded: ["{HH}:{mm}"]
  clockAfterNoon: ["{HH}h{mm}", "(test) {HH} giờ {mm}"]
  clockTwelve: ["{h}h{mm} {half}", "{h}:{mm} {half}", "(test) {h} giờ {mm} {half}"]
  clockOnTheHour: ["{h}h {half}", "{h} giờ {part}", "(test) {hour} giờ {part}"]
  clockQuarterPast: ["{h} giờ 15 {part}", "(test) {hour} giờ mười lăm {part}"]
  clockHalfPast: ["{h} rưỡi {part}", "{h} giờ rưỡi {part}", "(test) {hour} giờ rưỡi {part}"]
  clockQuarterTo: ["{nextHour} giờ kém 15 {part}", "(test) {nextHour} giờ kém mười lăm {part}"]
  today: ["{clock}", "{clock}", "{clock}", "{clock} hôm nay"]
  namedToday: ["{clock} hôm nay"]
  afterMidnight: ["{clock} (qua nửa đêm nay)", "(test) {clock} (tức rạng sáng {weekday})"]
  tomorrow: ["{clock} ngày mai", "(test) {clock} ngày mai ({weekday})"]
  onWeekday: ["{clock} {weekday}", "(test) {clock} hôm {weekday} sắp tới"]
  atTime: ["lúc {time}", "lúc {time}", "vào {time}", "trước {time}"]
  fromNow: ["sau {span} nữa", "(test) sau đúng {span} tính từ bây giờ"]

  caseById: ["{id}", "{id}", "hồ sơ {id}"]
  caseByTail: ["vụ {tail}", "hồ sơ đuôi {tail}", "(test) cái đuôi {tail}"]
  caseByCustomer: ["vụ {customer}", "hồ sơ của {customer}", "(test) vụ của {customer}"]
  whoById: ["khách {id}", "khách bên {id}"]
  whoByTail: ["khách vụ {tail}", "(test) khách hồ sơ đuôi {tail}"]
  whoByCustomer: ["{customer}"]

  about:
    - "về {case}: {text}"
    - "{case} thì {text}"
    - "{case} nè, {text}"
    - "nói thêm {case}: {text}"
    - "quay lại {case} chút, {text}"
    - "(test) ghi chú cho {case}: {text}"
    - "(test) à còn {case}, {text}"
  late:
    - "xin lỗi {person}, giờ mới thấy câu hỏi. {text}"
    - "nãy {person} hỏi hả, {text}"
    - "trả lời trễ cho {person}: {text}"
    - "nãy kẹt tay {person} ơi. {text}"
    - "(test) kéo lên mới thấy {person} hỏi. {text}"
    - "(test) {person} ơi, câu hồi nãy nè: {text}"

  opened:
    - "{customer} vừa liên hệ, {topic}. mình tạo {id} rồi"
    - "lại thêm nè, {id}: {customer} {topic}"
    - "có hồ sơ mới {id}, {customer} {topic}"
    - "{id} vừa vào, {customer} {topic}"
    - "mới tạo {id} cho {customer}, khách {topic}"
    - "{customer} {topic}, mã là {id}"
    - "thêm một vụ nữa: {id}, {customer}, {topic}"
    - "mở {id} rồi nhé. {customer} {topic}, đang hơi bực"
    - "{id} / {customer} / {topic}"
    - "(test) mọi người lưu ý, {customer} {topic}, đã ghi thành {id}"
    - "(test) nóng hổi đây: {id}, {customer} {topic}"
  reopened:
    - "{case} bị lại y như cũ, mở lại rồi, chưa ai nhận"
    - "mừng hụt, phải mở lại {case}, hiện không ai giữ"
    - "{who} báo lại bị nữa nên hồ sơ mở lại, chưa có người nhận"
    - "(test) {case} sống lại rồi mọi người, mở lại từ đầu, chưa giao cho ai"
  waitsOn:
    - "mình hỏi {party} rồi, đang đợi trả lời"
    - "đang chờ {party}"
    - "bên {party} đang xem, mình đợi họ"
    - "đã chuyển {party}, chưa thấy trả lời"
    - "phải có phản hồi của {party} mới làm tiếp được"
    - "còn đợi {party} kiểm tra"
    - "(test) đang nằm bên {party}"
    - "(test) kẹt ở chỗ {party}"
  waitsOnCustomer:
    - "đang chờ khách gửi ảnh chụp màn hình"
    - "phải đợi khách gửi mã tham chiếu đã"
    - "chờ khách thử lại rồi báo mình"
    - "(test) khách còn thiếu giấy tờ, đợi khách bổ sung"
  waitsOnNobody:
    - "không chờ ai, việc còn lại là của tổ mình"
    - "không phải đợi bên nào cả"
    - "không vướng ai hết, tổ mình tự xử lý"
    - "(test) chẳng phụ thuộc bên nào, chỉ còn phần của tổ"
  promised:
    - "mình có hứa {when} sẽ {reach}"
    - "khách đang đợi bên mình {reach} {when}, hẹn rồi"
    - "đã hẹn {reach} cho khách {when}"
    - "hứa với khách là sẽ {reach} {when}"
    - "bên mình hẹn {contact} {when}"
    - "chốt với khách là {contact} {when}"
    - "có báo khách là bên mình {reach} {when}"
    - "(test) mình còn nợ khách một lần {contact} {when}, hứa rồi"
    - "(test) đã cam kết {contact} {when}"
  promisedTime:
    - "hẹn cập nhật cho khách {when}"
    - "đã hứa có tin cho khách {when}"
    - "(test) nói với khách là sẽ phản hồi {when}"
  promisedChannel:
    - "đã hứa sẽ {reach} cho khách"
    - "bên mình có hẹn {contact}"
    - "(test) nói với khách là bên mình sẽ {reach}"
  timeAdded:
    - "giờ hẹn là {time}"
    - "quên ghi giờ, hẹn khách {when}"
    - "(test) à giờ đã báo khách là {time} nhé"
  notPromised:
    - "chưa hẹn gì với khách"
    - "chưa hứa hẹn gì"
    - "không có lịch hẹn nào với khách"
    - "(test) chưa cam kết liên hệ lại"
  corrected:
    - "nhầm, giờ hẹn đúng là {time}"
    - "đính chính, đã báo khách là {time}"
    - "gõ lộn giờ, hẹn khách {time} mới đúng"
    - "(test) đọc sai ghi chú, thật ra hẹn {time}"
  moved:
    - "{who} kẹt họp, hẹn lại {time} rồi nhé"
    - "đổi kế hoạch {case}: khách chờ mình {when}"
    - "{who} nói {time} tiện hơn nên mình chốt giờ đó luôn"
    - "{case} dời sang {time}, khách đồng ý rồi"
    - "{who} bận giờ đã hẹn nên chốt lại {time}"
    - "giờ hẹn mới của {case} là {time}, đã báo khách"
    - "vừa hẹn lại với {who}, thành {time}"
    - "{who} xin đổi qua {time}, mình ok rồi"
    - "{case} đổi giờ hẹn thành {time}, còn lại giữ nguyên"
    - "(test) bỏ giờ cũ của {case} đi, đã thống nhất với khách {time}"
    - "(test) {who} có việc đột xuất, hai bên chốt {time}"
  delayed:
    - "{case} trễ hơn giờ đã hẹn {span}, khách chịu rồi"
    - "{who} xin muộn hơn giờ hẹn {span}, mình đồng ý"
    - "(test) cộng thêm {span} vào giờ hẹn của {case} nhé, đã báo khách"
  broughtForward:
    - "{who} muốn sớm hơn giờ hẹn {span}, mình ok rồi"
    - "{case} làm sớm hơn giờ đã hẹn {span} nhé, khách biết rồi"
    - "(test) đã chốt với {who} là sớm hơn lịch cũ {span}"
  movedADay:
    - "{who} bận hết hôm nay, chốt lại ngày mai vẫn giờ đã hẹn"
    - "{case} dời qua ngày mai, giữ nguyên giờ, khách đồng ý"
    - "(test) giờ hẹn {case} không đổi nhưng là ngày mai nhé, khách xin vậy"
  moveUndone:
    - "bỏ lần đổi giờ vừa rồi của {case}, quay về giờ ngay trước đó, khách biết rồi"
    - "{who} lại đổi ý, hủy lần dời gần nhất, giữ giờ hẹn ngay trước lần đó"
    - "(test) lần dời mới nhất của {case} coi như không có, khách theo được giờ liền trước"
  kept:
    - "{who} nhận được tin như đã hẹn rồi, chưa xử lý xong. mình hứa {reach} tiếp {when}"
    - "xong lượt hẹn của {case}, hồ sơ chưa đóng. hẹn khách {contact} lần nữa {when}"
    - "đã cập nhật cho {who} như đã hẹn, chưa xong. hẹn tiếp {contact} {when}"
    - "{case} trả hẹn rồi, vẫn mở. lần tới {reach} {when}, đã báo khách"
    - "(test) vừa báo tiến độ cho {who}, hứa lần sau sẽ {reach} {when}"
  actionPromised:
    - "mình có hứa sẽ {action} cho khách trước {day}"
    - "đã báo {who} là bên mình sẽ {action} chậm nhất {day}"
    - "(test) cam kết với {who} là {action} trong {day}"
  actionMoved:
    - "hạn {action} đổi sang {day}, đã hẹn lại với khách"
    - "hẹn lại với {who} là sẽ {action} trước {day}"
    - "(test) việc {action} dời qua {day}, {who} đồng ý rồi"
  channelChanged:
    - "{who} muốn bên mình {reach} thay vì {oldReach}, giờ giữ nguyên"
    - "{case} đổi sang {contact} theo ý khách, vẫn giờ đó"
    - "{who} dặn đừng {oldReach} nữa, {reach} giúp, giờ không đổi"
    - "{who} nói {oldContact} không tiện, xin {contact}, đúng giờ đã hẹn"
    - "(test) tới giờ hẹn {case} thì {reach} nhé, khách mới yêu cầu vậy"
    - "(test) {who} thích {contact} hơn, mình nhận lời rồi, giờ như cũ"
  channelUndone:
    - "{who} rút lại yêu cầu vừa rồi, cứ liên hệ theo cách ngay trước đó"
    - "bỏ lần đổi cách liên hệ mới nhất của {case}, khách muốn như liền trước"
    - "(test) {who} bảo thôi khỏi đổi, dùng lại cách liên hệ ngay trước lần đổi vừa rồi"
  rerouted:
    - "{case} gửi nhầm chỗ, phải là {party}. chuyển rồi, đang đợi"
    - "cập nhật {case}: từ giờ chờ {party}"
    - "{case} giờ chuyển sang chờ {party}"
    - "{case} đã đẩy qua {party}, giờ chỉ đợi bên đó"
    - "hóa ra {case} là việc của {party}, đang chờ họ"
    - "{case} giờ chỉ còn thiếu phản hồi của {party}"
    - "(test) {case} bị đá sang {party} rồi, đợi họ thôi"
    - "(test) từ giờ {case} nằm bên {party}"
  reroutedToCustomer:
    - "{case} giờ chuyển sang chờ khách gửi ảnh"
    - "{case} giờ chỉ còn đợi khách bổ sung thông tin"
    - "(test) giờ chỉ còn chờ {who} thử lại rồi báo mình"
  unblocked:
    - "{case} có phản hồi rồi, không chờ ai nữa, hồ sơ vẫn mở"
    - "{case} hết vướng, phần còn lại là của tổ mình"
    - "(test) {case} đủ thông tin rồi, khỏi đợi bên nào, tới lượt tổ mình làm"
  taken:
    - "mình nhận {case}"
    - "{case} để mình lo"
    - "ghi tên mình vào {case} nhé, mình nhận"
    - "{case} mình giữ nha"
    - "(test) mình ôm {case} luôn"
    - "(test) {case} cứ giao mình, nhận rồi đó"
  takenOver:
    - "mình nhận lại {case} từ {person}"
    - "đã bàn với {person}, {case} giờ mình giữ"
    - "(test) {case} mình làm thay {person} từ giờ, thống nhất rồi"
  givenUp:
    - "mình trả lại {case}, hiện chưa ai giữ"
    - "gạch tên mình khỏi {case} nhé, cần người khác nhận"
    - "(test) mình không giữ {case} nữa, đang trống người"
  closed:
    - "tin vui, {who} xác nhận hết lỗi rồi, mình đóng luôn"
    - "{case} xong rồi, khách xác nhận, đã đóng"
    - "{who} báo ổn rồi, đóng hồ sơ nhé"
    - "đóng {case}, khách rút yêu cầu"
    - "bớt được một vụ: {case} đã đóng, khách vui vẻ"
    - "{who} tự xử lý được, không cần gì thêm. đóng rồi"
    - "(test) gạch {case} đi được rồi, xong hẳn, khách đã xác nhận"
    - "(test) {who} cảm ơn rối rít, hồ sơ khép lại"
  restricted:
    - "{case} thành khiếu nại chính thức rồi, chỉ {person} được phép liên hệ khách này"
    - "{case} bị gắn cờ bảo mật, ngoài {person} không ai được liên hệ khách"
    - "(test) {case} thuộc diện nhạy cảm, duy nhất {person} có quyền liên hệ khách"
  unrestricted:
    - "{case} gỡ hạn chế rồi, ai liên hệ khách cũng được"
    - "bỏ cờ của {case} rồi nhé, cả tổ đều được liên hệ"
    - "(test) {case} trở lại bình thường, không giới hạn người liên hệ nữa"
  planned:
    - "tới giờ hẹn {case} mình sẽ {reach} cho nhanh, chưa nói với khách"
    - "{case} mình tính {reach} cho tiện phần mình"
    - "(test) tự nhắc: tới hẹn {case} thì mình {reach} cho đỡ mất công"
  planDropped:
    - "ấy chết, {who} dặn {contact}. mình sẽ làm đúng vậy, bỏ ý lúc nãy"
    - "đọc lại {case} rồi, mình sẽ {reach} như khách yêu cầu"
    - "(test) thôi {case} mình không làm tắt nữa, {reach} đúng ý khách"

  restated:
    - "{case} vẫn là {contact} {when}"
    - "{case} không đổi gì, {reach} {when}"
    - "{who} hỏi có còn {contact} {when} không, mình xác nhận vẫn vậy"
    - "(test) nhắc lại cho nhớ, {case} hẹn {contact} {when} như cũ"
  estimated:
    - "{case} bên {party} bảo chắc {time} xong, đó là họ nói thôi nha"
    - "hỏi {party} về {case} rồi, họ áng chừng {time}"
    - "bên {party} dự kiến xong {case} {when}, hẹn với khách giữ nguyên"
    - "{case}: {party} ước chừng {time} có kết quả"
    - "vừa giục {party} về {case}, họ nói cố xong {when}"
    - "(test) {party} đoán phần của họ trong {case} xong {when}, chưa nói gì thêm với khách"
  whatIfTime:
    - "nếu {case} kéo dài thì có khi phải xin khách {time}, chưa nói gì đâu"
    - "{case} mà để {time} có hơn không ta? nghĩ vu vơ thôi"
    - "định dời {case} sang {time} mà thôi"
    - "(test) cùng lắm mới hỏi {who} chuyện {time}, giờ thì chưa"
  moveRefused:
    - "{who} hỏi {time} được không nhưng bên mình kẹt, giữ hẹn như đang có"
    - "có gợi ý {who} đổi sang {time}, khách không chịu, giữ nguyên"
    - "(test) phương án {time} cho {case} bị gạt rồi, không đổi gì"
  whatIfChannel:
    - "hỏi {who} có muốn {contact} không, khách nói không"
    - "tính đổi {case} sang {contact} nhưng khách không yêu cầu nên thôi"
    - "(test) {who} suýt đổi sang {contact}, cuối cùng vẫn để nguyên"
  whatIfParty:
    - "{case} mà nặng thêm thì chắc phải nhờ {party}, giờ thì chưa"
    - "định chuyển {case} cho {party} mà nghĩ lại thôi"
    - "(test) {case} không phải việc của {party} đâu, đừng ai chuyển nhé"
  notClosed:
    - "suýt đóng nhầm {case}, vẫn mở nhé"
    - "đừng đóng {case} vội, chưa có gì thay đổi"
    - "(test) cứ tưởng {case} xong rồi, hóa ra chưa"
  disowned:
    - "{id} trên phiếu ở đâu ra vậy, không có hồ sơ đó đâu, bỏ đi nhé"
    - "{id} không phải hồ sơ thật, đừng ghi vào phiếu"
    - "(test) tra {id} trên phiếu thì không tồn tại, gạch đi"
  seen:
    - "à {case}, nghe quen quen"
    - "tội {who} ghê"
    - "đã xem {case}"
    - "mới đọc ghi chú {case}, dài ghê"
    - "(test) ngó qua {case} cho biết thôi"
  requested:
    - "{person} nhận giúp {case} được không?"
    - "{person} ơi rảnh thì coi thử có nhận {case} được không"
    - "(test) {case} chắc hợp với {person}, không biết có chịu nhận không"
  maybeTaken:
    - "nếu lát rảnh thì mình nhận {case}, chưa chắc nha"
    - "{case} để mình xem đã, chưa dám nhận"
    - "(test) không ai lấy {case} thì mình tính sau"
  asked:
    - "{case} sao rồi mọi người?"
    - "có tin gì về {case} chưa?"
    - "{case} tới đâu rồi?"
    - "(test) ai biết tình hình {case} không?"
  noNews:
    - "{case} chưa có gì mới"
    - "{case} vẫn y nguyên"
    - "vừa xem {case}, chưa nhúc nhích"
    - "(test) {case} im ắng, không thay đổi gì"
  timedTalk:
    - "chốt đơn trà sữa {when} nha, ai uống thì ghi tên"
    - "tòa nhà thử chuông báo cháy {when}, đừng hoảng"
    - "nghe nói thợ tới sửa máy lạnh {when}"
    - "(test) đăng ký đi dã ngoại đóng {when} đó"
  talk:
    - "tai nghe mình rè quá // đập nhẹ một cái"
    - "ai uống hết cà phê mà không báo vậy // không phải mình nha"
    - "lại tới hạn đổi mật khẩu, hết ý tưởng rồi"
    - "có ai biết chỗ vá xe gần đây không // đầu hẻm có đó"
    - "nắng đẹp vậy mà ngồi trong này"
    - "máy đòi khởi động lại hoài // kệ nó đi"
    - "áo khoác ai vắt trên ghế vậy // của mình, để đó giùm"
    - "wifi mới rớt một cái, có lỡ gì không // không có gì đâu"
    - "đọc một câu bốn lần chưa hiểu"
    - "bàn phím toàn vụn bánh"
    - "hàng xóm mới mua dàn karaoke // chia buồn"
    - "quán bún đầu ngõ tăng giá rồi // buồn ghê"
    - "cuối tuần có ai đi đâu không // đi ngủ"
    - "ai mượn cây kéo trả giùm nha"
    - "mới hắt xì, may mà tắt mic"
    - "bình nước hết rồi, ai khỏe thay giùm // để đó"
    - "muỗi ở đâu ra nhiều vậy trời"
    - "điện thoại còn có một vạch pin"
    - "quay lại rồi đây, dưới sảnh đông quá"
    - "ai đặt đồ ăn mà anh giao đồ đứng dưới kìa // chết, của mình"
    - "ai cầm cái bấm kim rồi // nó có chân tự đi đó"
    - "máy lạnh lạnh quá // mang áo khoác đi làm là vừa"
    - "trong bếp có bánh nha // hết từ nãy rồi"
    - "nay hàng đợi êm ghê // suỵt, nói là nó tới đó"
    - "ghế mình cứ tụt xuống hoài // ghế đó có tuổi rồi"
    - "nhạc chờ ám trong đầu từ nãy tới giờ"
    - "đi lấy nước cái"
    - "ly cà phê thứ ba, không hối hận"
    - "ngoài trời mưa to quá // áo mưa để trong cốp xe mới đau"
    - "lịch trực mới dán rồi đó // không dám coi"
    - "máy in lại kẹt giấy // vỗ nó hai cái là chạy"
    - "nãy nghe tiếng gà gáy bên kia đầu dây, vui ghê"
    - "hôm nay gõ sai tên mình hai lần"
    - "có ai coi trận hôm qua không // đừng nói tỉ số!"
    - "nhớ chấm công nha mọi người // may quá có người nhắc"
    - "thang máy lại hư // coi như tập thể dục"
    - "mở cả đống tab mà tab nào cũng cần"
    - "ngồi lâu mỏi lưng quá"
    - "ai có sạc cho mượn // ngăn kéo trên cùng, nhớ trả"
    - "cơm ai thơm vậy // cá kho mẹ gửi đó"
    - "hết trà rồi // còn mỗi trà gừng // thôi uống nước lọc"
    - "bãi xe hôm nay chật cứng"
    - "cây kim tiền ra lá mới kìa // điềm tăng lương"
    - "ai để quên chìa khóa xe ở bàn nước kìa"
    - "đói bụng ghê // mới ăn xong mà"
    - "xoài ai mang lên chua dữ // chấm muối ớt vô"
    - "(test) con mèo dưới sảnh lại lên đây // nó đi kiểm tra đó"
    - "(test) đêm qua mơ thấy hàng đợi // tính tăng ca đi"
    - "(test) ai đổi hình nền thành con dê vậy // miễn bình luận"
    - "(test) bút mới dở hơn bút cũ"
    - "(test) đèn vừa chớp, lưu việc lại đi mọi người"
    - "(test) đường về chắc lại kẹt // ngày nào chả kẹt"
