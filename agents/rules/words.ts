// What the baseline knows of English and Vietnamese. Nothing here names a desk, a party or a person.

/** Any of these, as whole words. */
export const anyOf = (patterns: string, flags = "iu"): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d])(?:${patterns.replace(/\s*\n\s*/g, "|")})(?![\p{L}\d])`, flags);

export const UNSURE =
  anyOf(`if|unless|would|might|maybe|perhaps|probably|suppose|depends|in case|could|for example|e\\.g
  nếu|lỡ|giả sử|hay là|có thể|chắc là|chưa chắc|ví dụ|được (?:không|ko)`);
export const NOT = anyOf(`no|not|never|nothing|cannot|\\p{L}+n't|dont|cant|wont|instead of|rather than|stop
  không|ko|chưa|đừng|khỏi|chẳng|thay vì`);
export const TAKE_BACK =
  anyOf(`(?:scratch|scrap|forget|ignore|disregard|cancel) (?:all )?(?:that|my last)|never ?mind|nvm
  back to (?:exactly )?(?:what|how|the (?:original|first|old))|as (?:originally|first) \\p{L}+|original \\p{L}+ stands
  bỏ (?:cái|tin|vụ) (?:vừa|lúc|hồi)|(?:như|lại) (?:hẹn |giờ )?ban đầu|quay (?:lại|về) (?:như|giờ cũ)|rút lại`);
export const CORRECTION = anyOf("sorry|sry|i meant?|typo|correction|actually|lộn|gõ nhầm|ghi nhầm|đính chính");

export const CLOSED =
  anyOf(`clos(?:ed|ing)(?= ?$| (?:it|that|this|now|off|out|as|the (?:case|ticket)|\\S*\\d))|close (?:it|\\S*\\d\\S*)
  (?:is|'s|been|now|all) (?:resolved|sorted|solved|withdrawn)|^(?:resolved|sorted|done)$|done and dusted|withdr[ae]wn?|merged
  shut it|(?:no need for|needs?|wants?) (?:anything|nothing) (?:else|more|further)|nothing (?:more|else|further) (?:owed|needed|to do)
  đóng(?= ?$| (?:luôn|rồi|nh[aé]|lại|được|hồ sơ|case|ca|vụ|phiếu|\\S*\\d))|dong \\S*\\d\\S*|rút (?:yêu cầu|khiếu nại)|đã (?:xử lý|giải quyết) xong`);
export const NOT_YET = anyOf("almost|nearly|as good as|until|till|once|when|then|before|gần|sắp|khi nào|mới");
export const REOPENED = anyOf("re-?open(?:ed|ing)?|(?:still|stays|keep it) open|mở lại|vẫn (?:còn )?mở");

export const PROMISE =
  anyOf(`promis\\p{L}+|owed?|due|agreed|told|said (?:we|i)|updat(?:e|ing)|get back|hear from us|deadline
  hẹn|hứa|hen|hua|cập nhật|phản hồi|báo (?:lại )?(?:cho )?khách`);
export const MOVED =
  anyOf(`instead|mov(?:e|ed|es|ing)|push(?:ed)?|resched\\p{L}+|(?:brought|bring) forward|make (?:it|that)|chang(?:e|ed)
  switch(?:ed)?|wants?|ask(?:s|ed|ing)|prefers?|needs?|back to|only|dời|đổi|chuyển|xin|muốn|dặn|kêu|yêu cầu|thôi`);
export const ESTIMATE =
  anyOf(`eta|estimat\\p{L}+|reckons?|expects?|expected|(?:they|now) say(?:s|ing)?|says|slipped|slid
  dự kiến|họ (?:nói|báo|hẹn)|mới xong|có kết quả`);
export const NO_PROMISE =
  anyOf(`no (?:time |callback |call )?(?:was )?promised?|nothing (?:was )?promised|promised nothing|(?:haven't|not) promised
  (?:chưa|không|ko) (?:có giờ )?(?:hẹn|hứa)`);
/** A contact that has happened, or that the customer made, is not one that we owe. */
export const PAST_CONTACT = anyOf(
  `(?:the|on|her|his|their|by) phone (?:is|was|rings)|phone (?:number|line)|on the (?:phone|(?:web |live )?chat)
  (?:vừa|mới|khách) (?:gọi|nhắn|vào chat|mail)|gọi (?:lên|vào|tới|đến|nữa)|số điện thoại`,
  "giu",
);

/** `kind` is what the checker compares, and the other two are how a ticket writes it. */
export const CHANNELS = [
  { kind: "video", en: "video call", vi: "video", words: "video(?: call)?|screen ?shar(?:e|ing)|zoom" },
  {
    kind: "call",
    en: "call",
    vi: "gọi điện",
    words: "call(?:ing|back)?|ring(?:ing)?|phon(?:e|ing)|a (?:bell|buzz)|gọi|goi|alo",
  },
  { kind: "email", en: "email", vi: "email", words: "e-?mail(?:ing)?|mail(?:ing)?|inbox|thư điện tử|(?:gửi|hộp) thư" },
  { kind: "text", en: "SMS", vi: "SMS", words: "sms" },
  { kind: "text", en: "text", vi: "nhắn tin", words: "text(?:ing)?|txt|tin nhắn|nhắn|nhan tin" },
  { kind: "text", en: "message", vi: "nhắn tin", words: "messag(?:e|ing)|chat|whatsapp|zalo|in writing" },
  {
    kind: "portal",
    en: "portal",
    vi: "portal",
    words: "portal (?:note|post|update|message)|(?:in|on|via) the portal|^portal(?= \\d)",
  },
].map(({ words, ...channel }) => ({ ...channel, words: anyOf(words, "giu") }));
export type Channel = (typeof CHANNELS)[number];

export const NO_WAIT =
  anyOf(`(?:not|no longer) (?:waiting|blocked)|(?:nobody|no one|nothing) (?:to wait|pending)|waiting (?:on|for) (?:nobody|no one|nothing)
  (?:không|ko) (?:còn |phải )?(?:chờ|đợi|vướng|cho ben)`);
/** Each captures the party, the surest wording first. */
export const WAITS = [
  `(?:wait(?:ing|s)? (?:on|for)|awaiting|blocked (?:on|by)|(?<!nothing )pending|chờ|đợi|dang cho|nằm (?:ở )?bên|chuyển (?:qua|sang|cho) bên) (.+)`,
  `(?:(?:^|is |'s |it |sits |now |still |also |raised |out )with|(?:passed|gone|escalated|handed|over) to|it'?s on|ball is in|stuck (?:till|until)) (?!me|us|you)(.+)`,
  `^(?:and |but |so )?((?:\\S+ ){1,3}?)(?:(?:is|are) (?:still |now )?(?:\\p{L}+ing|on it)|investigating|looking|checking|ha(?:ve|s) (?:it|the)|needs? to|đang (?!bị))`,
].map((pattern) => anyOf(pattern));
export const CUSTOMER = /^(?:him|her|them|they|mrs?|ms|miss|anh|chị|cô|chú|bác|ông|bà)(?!\p{L})/iu;

export const TAKING =
  anyOf(`i(?:'ll| will|ll|'m|m| am)? (?:take|taking|own|handle|cover|grab|pick up)|i(?:'ll| will) (?:have|do)|i(?:'ve)? got|^(?:ok )?got
  (?<!\\p{L} )taking|mine|(?:for|to|with) me$|leave (?:it|\\S+) (?:to|with) me
  (?:em|anh|chị|mình|tôi|tui|tớ) (?:sẽ |xin )?(?:nhận(?! được| đc)|giữ|lo|ôm|theo|phụ trách)|để (?:em|anh|chị|mình|tôi|tui)$`);
export const ALL = anyOf("both|all (?:of them|three|four)|cả (?:2|3|hai|ba)|hết");
export const MY_PLAN = anyOf("i'll|i will|ill|i'm going to|(?:em|mình|tui|tôi) (?:sẽ|alo|gọi|nhắn|mail|gửi)");

/** Words too common to tell one case, or one rule, from another. */
export const COMMON = new Set(
  `the and for with that this they them their her his him she our you your are was were has have had will not but all any
  one two from into out off now just also still then than there here what who when how can may only its it's i'll i've we'll
  we're he's she's too yet been get got said says say wants want new more back about after before over same time today
  tomorrow tonight morning waiting promised promise call email text update customer client case ticket take mine mrs miss
  anyone everyone must does did please sorry thanks yes need needs first last next nothing speak speaks
  anh chị cô chú bác ông bà em khách đang chờ hẹn hứa gọi lại cho của với rồi nha nhé này không chưa được thì là có và
  hồ sơ vụ lúc giờ nhận chỉ còn mình bằng`.split(/\s+/),
);

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\d]+(?:-[\p{L}\d]+)*/gu) ?? [];

export const contentOf = (text: string): string[] =>
  wordsOf(text.toLowerCase()).filter((word) => word.length > 2 && !COMMON.has(word) && !/\d/.test(word));

/** What follows these is an example, a sum or some other thing's number. */
export const NO_CASE =
  anyOf(`example|e\\.g|if|ref|reference|quote|invoice|serial|model|error|code|tracking|flight|zip|po|[$£€]\\d*
  ví dụ|nếu|mã lỗi|hóa đơn|tham chiếu`);
