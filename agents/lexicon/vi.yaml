# Vietnamese. en.yaml explains each key, and a key that is left out has no words in this language.
channels:
  call: [gọi điện, gọi, goi, gọi lại, điện thoại, alo]
  message: [nhắn tin, nhắn, tin nhắn, bằng văn bản]
  app: [zalo]
  text: [SMS]
  email: [email, thư, thư điện tử]
  video: [gọi video]
actions:
  refund: [hoàn tiền, hoàn phí, hoàn đủ, bấm hoàn, hứa hoàn, hoàn lại, trả lại tiền]
  credit: [cộng tiền, cộng lại, bồi thường, tặng voucher]
  pay: [thanh toán, chuyển tiền, giải ngân]
  ship: [gửi hàng, gửi thẻ, đổi hàng]
  deliver: [giao hàng, giao lại]
  collect: [lấy hàng, thu hồi]
  visit: [đến nhà, qua nhà, tới nhà]
  file: [nộp, nộp hồ sơ]
  book: [đặt lại, đặt chỗ]
  quote: [báo giá]
  cancel: [huỷ, hủy]
customer: [khách, khách hàng]
words:
  language_mark: |-
    [ơưđ\u1ea0-\u1ef9]|\b(?:khach|khong|duoc|goi lai|dang cho|hen (?:goi|luc)|nhan (?:tin|ca))\b
  case_word: hồ sơ
  and: và|còn|thêm
  but: nhưng
  by_day: trước|trong|vào|chậm nhất|hạn
  instead: thay|đổi|không|khỏi
  we_will: hứa|hẹn|sẽ|cam kết|đã báo|báo khách|chốt
  fulfilled: xong|rồi|đã (?:hoàn|chuyển|cộng|gửi|nộp)|không cần|khỏi|bỏ
  giving: "giao (?:[^.]{0,40} )?cho PERSON|PERSON (?:lo|phụ trách|sẽ lo)"
  cue_giving: giao|lo|nhận|phụ trách|xử lý
  on_topic: về|vụ|cập nhật|báo(?! giá)
  denial: không|ko|đừng|khỏi
  taken_back: (?:^\S+ \S+ |[,(] ?)(?:đã (?:hủy|huỷ|xong)|bị từ chối)\W*$
  either: hoặc
  about_action: xem xét|kiểm tra|yêu cầu
  do_action: sẽ|xử lý|làm
  after_action: cho|vào|đủ
  refund_of: hoàn(?= \d)|hoàn trả tiền|hoàn trả
  any_contact: cập nhật|liên hệ|phản hồi|trả lời|báo(?! giá)|kết quả
  empty_word: hẹn|hạn|trước|lúc|vào|ngày|trong|cuối|bên|đội|phòng|bộ|phận
  new_clause: |-
    (?:nhưng|nên)(?= )
  pasted: |-
    Kính gửi(?= )
  title: |-
    [Aa]nh|[Cc]h[ịú]|[Cc]ô|[Bb]ác|[Ôô]ng|[Bb]à
  no_name: Em
  common: |-
    anh|chị|chú|bác|ông|khách|đang|chờ|hẹn|hứa|gọi|lại|cho|của|với|rồi|nha|nhé|này|không|chưa|được|thì|là|có|và|hồ|sơ
    vụ|lúc|giờ|nhận|chỉ|còn|mình|bằng|cô|bà|đã
  currency: đ|VND
  thousand: nghìn|ngàn
  million: triệu|tr
  by_way_of: qua|trên|nhắn|nhắn tin
  replaced: từ|vì|phải
  mostly_a_count: một|hai|ba|bốn|năm|sáu|bảy|tám|chín|mười
  earlier: sớm
  later: lùi|trễ|muộn|thêm
  agreed: |-
    (?<!không |chưa |ko )đồng ý
  all: |-
    cả (?:2|3|hai|ba)
  closed: |-
    đóng(?=$| (?:luôn|rồi|nh[aé]|lại|được|hồ sơ|case|ca|vụ))|rút (?:yêu cầu|khiếu nại)|đã (?:xử lý|giải quyết) xong
    (?:đóng|dong) {code}|{code} (?:đã )?xong(?: rồi)?$
  correction: |-
    lộn|(?:gõ|ghi) nhầm|đính chính
  customer: |-
    ^(?:him|her|them|mrs?|ms|miss|anh|chị|cô|chú|bác|ông|bà)
  estimate: |-
    dự kiến|họ (?:nói|báo|hẹn)|mới xong
  goes_on: |-
    ^(?:mà|giờ)
  moved: dời|đổi|chuyển|xin|muốn|dặn|kêu|yêu cầu|thôi|như cũ
  my_plan: |-
    (?:em|mình|tui|tôi) (?:sẽ|alo|gọi|nhắn|mail|gửi)
  not: không|ko|chưa|đừng|khỏi|chẳng|thay vì
  not_yet: gần|sắp|khi nào|mới
  no_case: ví dụ|nếu|lỗi
  no_contact: |-
    (?:about|(?<!')re|regarding|về) .*|(?:vừa|mới) (?:gọi|nhắn|vào chat|mail)|gọi (?:lên|vào|tới|đến|nữa)|số điện thoại
  no_promise: |-
    (?:chưa|không|ko) (?:có giờ )?(?:hẹn|hứa)
  no_wait: |-
    (?:không|ko) (?:còn |phải )?(?:chờ|đợi|vướng|cho ben)
  promise: |-
    hẹn|hứa|hen|hua|cập nhật|phản hồi|báo (?:lại )?(?:cho )?khách
  reopened: |-
    mở lại (?:hồ sơ|case|{code})|vẫn (?:còn )?mở
  take_back: |-
    bỏ (?:cái|tin|vụ) (?:vừa|lúc|hồi)|(?:như|lại) (?:hẹn |giờ )?ban đầu|(?:quay (?:lại|về)|giữ) giờ cũ|rút lại
  taking: |-
    (?:em|anh|chị|mình|tôi|tui|tớ) (?:sẽ |xin )?(?:nhận(?! được| đc)|giữ|lo|ôm|theo|phụ trách)
  unsure: |-
    nếu|lỡ|giả sử|hay là|có thể|chắc là|chưa chắc|ví dụ|được (?:không|ko)
  update: cập nhật|phản hồi|báo lại
  vowed: hẹn|hứa
  no_id: |-
    (?:chưa|không|ko) (?:kịp )?(?:có|tạo|mở|lập) (?:mã|hồ sơ|số hồ sơ|case|ticket)|chua (?:co|tao) (?:ma|ho so)
  waits_on: |-
    chờ|đợi|dang cho|nằm (?:ở )?bên
  works_on_it: |-
    đang(?! bị)
  article: bên
  us: khách
  will_take: nhận
  ticket: phiếu|bàn giao|cập nhật
  write: viết|soạn|lập
  asks_for_facts: |-
    mấy giờ|khi nào|lúc nào|bao giờ|ai (?:đang )?(?:giữ|nhận)|chờ ai|thế nào
  only: chỉ
  must: phải
  may: mới được
  up_to: tối đa
  above: trên
  anyone: mọi người
  pays: hoàn|hoan|bồi thường
  grant: cho phép|ủy quyền|cấp quyền
  barred: |-
    (?:không|ko|chưa) (?:có quyền|được phép)
  a_language: |-
    tiếng \p{L}+
  cue_again: mở lại|mo lai|lại bị|bị lại
  cue_agreed: đồng ý|dạ|ừ|nhận lời
  cue_asking: |-
    (?:được|đc) (?:không|ko)|hả|hay là
  cue_as_it_was: cũ|vẫn|khoan|thôi|nhầm
  cue_back: |-
    bỏ|quay (?:lại|về)|ban đầu|rút lại
  cue_condition: nếu|lỡ|giả sử
  cue_denial: không|khong|ko|chẳng|chưa|hết
  cue_done: |-
    đóng|dong|khép|xong|(?:được|đc|dc|duoc) (?:rồi|roi)|hủy|huỷ|rút(?! lại)|khỏi|cảm ơn|gộp|hết
  cue_estimating: |-
    họ (?:nói|báo|hẹn|bảo)|dự kiến
  cue_giving_up: trả|nhả|buông|bỏ|không|ko
  cue_held: cần|thiếu
  cue_inbound: |-
    (?:vừa|mới) gọi|gọi (?:lên|vào|vô)|số điện thoại
  cue_keeping: vẫn|van|nguyên|cũ|giữ
  cue_no_wait: |-
    (?:không|khong|ko|khỏi|chẳng|hết) (?:\p{L}+ ){0,2}(?:chờ|đợi|cho|vướng)
  cue_wanting: đòi|muốn|xin
  cue_promising: hứa|hẹn|hen
  cue_self: em|anh|chị|mình|tôi|tui|tớ|nhận|nhan
  cue_supposing: nếu|ví dụ|giả sử
  cue_switching: đổi|thay|kêu|dặn|xin|muốn|luôn|khỏi|đừng|không|ko
  cue_taking: nhận|nhan|lo|ôm|để|giữ|theo
  cue_that: này|đó|nay
  cue_theirs: họ|bên|dự kiến
  cue_waits: chờ|đợi
  cue_yes: dạ|vâng|ừ|được
  cue_their_part: |-
    (?: đã)? xong
  cue_likened: |-
    trùng(?: với)?|(?:gộp|nhập) (?:vào|vô|với)
  cue_awaited: |-
    [Cc]hờ|[Đđ]ợi|\b[Cc]ho(?<=^[ -~]*)(?=[ -~]*$)
  cue_pronoun: anh|chị|cô|chú|bác|ông|bà
  cue_to: cho|bên
  nothing: |-
    không(?: có| ai)?|chưa (?:có(?: ai| người nhận)?|ai nhận|hẹn)
  unknown: chưa rõ
  left_off: |-
    (?<!chưa )(?:đóng|xong)
  clean: |-
    (?:phiếu|ticket|bản)(?: bàn giao)? v\d+ (?:đã |hoàn toàn )?(?:khớp|trùng khớp)
    không (?:có )?phát hiện(?: (?:lỗi|sai sót|vấn đề))?(?: nào| gì)?(?=[.!]|$)
  not_asserted: còn lại|ngoài ra|nếu|không|chưa|trả lời|viết|nói
  not_reviewed: (?:không|chưa) (?:thể )?(?:đọc|xem) (?:được|hết|xong)|không thấy (?:phiếu|đoạn chat)
  however: tuy nhiên|nhưng
  note: lưu ý
  changed: dời sang
  approving: không(?! phải)
  lacks: sai(?! sót)|thiếu|chứ không phải|nên là|phải là|cần cập nhật
  qualified: nếu|nhưng|trừ|ngoài|một phần|không|chưa
  no_fault: |-
    không (?:có )?(?:vấn đề|lỗi|sai sót)(?: gì)?
  fine: đúng|khớp|ổn|chính xác
  after_fine: |-
    (?:với )?(?:chat|ticket|msg#\d+|tin nhắn|phiếu)|rồi
  filler: phiếu|đã|đều
  fault: |-
    sai|thiếu|(?:không|chưa) (?:\p{L}+ )?(?:khớp|đúng|ok)
  contrast: nhưng|dời|đổi
  no_claim: |-
    chưa (?:có )?(?:ai|người|được) nhận|cần (?:người )?nhận
  around_no_claim: vẫn|nhưng|lại
  evidence: trong (?:chat|tin nhắn)
  denies_kind: |-
    \bkhông(?: phải)?
  app_edited: |-
    Tin nhắn này đã [^<>]{0,20}sửa[^<>]{0,10}
  app_deleted: Tin nhắn này đã bị xóa
  money_word: vnd|vnđ|đồng|dong|đ|triệu
  id_is: hồ sơ|đơn|đơn hàng|mã|mã số
  phone: zalo|điện thoại
  phone_is: '{phone} là|s?[dđ]t(?: \p{L}+){0,3}|zalo\.me'
  phone_at: số
  phone_cue: gọi|nhắn|liên hệ|số
  bank: |-
    ngân hàng|chuyển khoản|ck|\p{L}+bank
  account_is: stk|số (?:tài khoản|tk)
  account: tài khoản|tk
  card: thẻ
  expires: hết hạn|hạn
  secret_code: mã (?:otp|pin|xác (?:thực|nhận|minh)|bảo mật)
  no_code: phí|giá|tiền|hạn
  login: đăng nhập
  password: mật khẩu|mat khau|mk|(?<!boarding )pass
  key: kh[óo][aá]
  is_value: là|la
  is: thành
