import type { enTime } from "./en-time.js";

const r = String.raw;

export const viTime: typeof enTime = {
  numbers: {
    một: 1,
    hai: 2,
    ba: 3,
    bốn: 4,
    năm: 5,
    sáu: 6,
    bảy: 7,
    tám: 8,
    chín: 9,
    mười: 10,
    nửa: 0.5,
    rưỡi: 30,
    ruoi: 30,
  },
  halves: { "sáng|sang": 0, "trưa|trua": 6, "chiều|chieu": 12, tối: 16, đêm: 17 },
  units: { "p|phút|phut": 1, "tiếng|tieng|giờ": 60, "ngày|hôm|bữa": 1440, tuần: 10_080 },
  days: {
    "h[ôo]m nay|trong ngày|(?<={marked_half} )nay": 0,
    "ng[àa]y mai|(?<=(?:{marked_half}|sang|trua|chieu) )mai|(?<=^|{contact} )mai(?= (?:lúc |{part_of_day} )?\\d)": 1,
    "ngày (?:kia|mốt)|(?<={marked_half} )mốt": 2,
    "ngày kìa": 3,
  },
  weekdays: [
    ...["hai", "ba", "tư|tu", "năm|nam", "sáu|sau", "bảy|bay"].map((name, at) => `th[ứu] ?(?:${name}|${at + 2})`),
    "ch[ủu] nh[ậa]t",
  ],
  months: [],
  dayFirst: true,

  clocks: [
    r`(?<hour>{hour})(?:h| giờ) kém (?<to>\d\d?)`,
    r`(?<hour>{hour})(?:h| giờ)? (?<past>rưỡi|ruoi)`,
    r`(?<!(?:{within}|for|sau) )(?<hour>{hour})(?:(?<=\d)[hg]| giờ)(?: ?(?<minute>\d\d)(?:p| phút)?)?(?! (?:nữa|{not_a_clock}|from now))`,
  ],
  dates: [
    r`(?:ngày )?(?<day>\d\d?) (?:tháng|thg) (?<month>\d\d?)(?: năm (?<year>20\d\d))?`,
    r`(?<!lần )(?<weekday>thứ (?:hai|ba|tư|năm|sáu|bảy|[2-7])|thu [2-7]|ch[ủu] nh[ậa]t)(?: (?<week>tuần (?:sau|tới))| (?:tuần )?này)?`,
    r`(?:(?:trong(?: vòng)?|sau) |(?=\S+ \S+ nữa))(?<ahead>{count}) (?<unit>ngày|tuần)(?<working> làm việc)?(?: nữa)?`,
    r`ngày (?<day>\d\d?)(?![/.-]\d)`,
    r`ngày (?<day>\d\d?)[/.-](?<month>\d\d?)(?:[/.-](?<year>20\d\d))?`,
  ],

  words: {
    spelt: "mười (?:một|hai)|một|hai|ba|bốn|năm|sáu|bảy|tám|chín|mười",
    midnight: "nửa đêm",
    count: "nửa",
    vague_count: "vài",
    minute_unit: "phút|phut",
    unit: "p|tiếng|tieng|giờ",
    hour_mark: " ?giờ",
    minute_mark: r`(?<=h\d\d)p(?!\.m)| phút`,
    within: "trong|vòng|mỗi",
    // "sau 17h" and "sau 4h chiều" are times of day.
    from_now: r`{length} (?:nữa|nua)
      (?:sau(?! (?:[7-9]|1\d|2[0-3])(?:h| giờ)(?! nữa)| \d\d?(?:h| giờ) {marked_half})|trong(?: vòng)?) {length}(?: nữa)?`,
    not_a_clock: "nữa",
    // These need an hour that is marked as one: "vé 2 chiều" is a return ticket.
    marked_half: "sáng|trưa|chiều|tối(?! đa| thiểu)|đêm",
    part_of_day: r`(?<!\d )(?:sáng|trưa|chiều|tối(?! đa| thiểu)|đêm)`,
    late: r`(?<!\d )chiều|chieu|tối(?! đa| thiểu)`,
    day_end: "(?:cuối|hết) (?:ngày|giờ làm(?: việc)?)|cuoi ngay",
    today: "(?:trong )?(?:ngày )?h[ôo]m nay|trong ngày(?! (?:mai|mốt|kia|\\d))",
    of_date: "từ(?: ngày)?|(?:đơn|giao dịch) ngày",
    and_then: "rồi",
    vague_part: r`{marked_half} nay|buổi {marked_half}|(?:\d{1,3}['’]|{unit} rưỡi) nữa`,
    day_alone:
      "(?:đầu|cuối|giữa|trong) (?:tuần|tháng)|tháng (?:sau|tới)|{any_count} {day_unit} (?:nữa|tới)|(?:trong(?: vòng)?|sau) {any_count} {day_unit}",
    vague: "(?:cuối|hết|đầu) (?:giờ|ca)|đầu ngày",
    contact: "gọi|goi|lại|lai|điện|dien|nhắn|tin|thư|tử|cập|nhật|hẹn",
    calling: "gọi|lại",
    whom: "khách|khach",
    title: "anh|chị|chi|cô|chú|bác|ông|bà|em|bạn",
    at: "vào|lúc|luc|trước|truoc|sau|khoảng|tầm",
    on: "ngày",
    about: "về|ve|với|vụ",
    purpose: "để|báo",
    joining: "để|cho|nhé",
    or: "hoặc",
    range: "đến|tới|hay",
    label: "đơn",
    done: "đã|xong",
    shifts_before: "{length} (?:trước|sau)",
    plus: "kém|kem|hơn",
    shifts_after: "rưỡi|ruoi|kém",
    not_promised: "không phải|thay vì",
    unread: r`{spelt} giờ|\d{1,2}(?:h| giờ) (?:rưỡi|kém)|\d{1,2}(?:h| giờ )\d|\d{1,2}g\d\d|\d{1,2} gio`,
    harmless: "nhé|nhe|nha|ạ|đúng|gấp|nay|sáng|sang|chiều|chieu|tối|trưa|giờ|luôn|thôi|nhen",
    day_unit: "ngày|hôm|bữa|tuần",
    in: "sau",
    day: r`(?:ngày|ngay|sáng|sang|trưa|trua|chiều|chieu|tối|đêm) (?:mai|mốt)|ngày (?:k[iì]a|\d{1,2})|h[ôo]m (?:nay|qua|sau|kia)
      (?<!lần )thứ (?:hai|ba|tư|năm|sáu|bảy|[2-7])|chủ nhật|chu nhat|tu[ầa]n (?:sau|t[ớo]i)`,
    short_form: r`(?<!l[ầa]n )(?:(?:t[2-7]|th[2-7]|cn|mốt|tết)(?:{end}|(?= {contact} ))|thu ?(?:[2-7]|hai|ba|tu|nam|sau|bay){end}|thứ ?(?:[2-7]|bẩy))
      {any_count} {day_unit} (?:nữa|sau|tới)|(?:đầu|cuối|giữa|cuoi|dau) (?:tuần|tháng|tuan|thang)|(?:tháng|năm|bữa) (?:sau|tới)
      \d{1,2} (?:tháng|thg) \d{1,2}|m[ùồ]ng \d{1,2}|ngay (?:kia|mot|\d{1,2})|ngày (?:làm việc )?(?:kế tiếp|tiếp theo|sau)|sau (?:lễ|tết)`,
    /** Letter case matters: "mai" is tomorrow, and "Mai" or "chị mai" a person, unless it opens the promise or follows the time. */
    cased_day: r`(?<!\p{L}|{title} )mai(?!\p{L})|^Mai(?= )|(?<={time} )Mai$`,
    also_a_name: "Mai",
    /** `cased_day` counts only in a text that shows its language so. */
    cased_day_in: r`\dh|[^\P{L}a-zA-Z]|\b(?:goi|nhan tin)\b`,
    /** A zone by its name, and one that cannot be told. */
    zone_before: "giờ",
    other_zone: r`(?<!(?<![:h\d])\d{1,2} )(?:múi giờ|gi[ờo] (?:bên|ben|của (?:khách|họ)|khách(?! hẹn)|ở|\p{Lu}\p{L}{1,10}))`,
  },
};
