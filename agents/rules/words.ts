import type { LanguageTable } from "../../ledger/index.js";
import { anyOf } from "../text/words.js";

// What the baseline knows of English and Vietnamese. Nothing here names a desk, a party or a person.

/** An id or its last digits, but no time of day. The bounds keep a search linear. */
const CODE = "(?!\\d\\d?(?:h|[ap]m|\\b))[a-z-]{0,20}\\d[a-z\\d-]{0,20}";

export const UNSURE =
  anyOf(`(?<!(?:say|see|check|confirm|know) )if|(?<!(?:promised|said|told) .{0,40})would(?! like| prefer)
  unless|might|maybe|perhaps|prob(?:ably)?|suppose|depends|in case|could|for example
  nếu|lỡ|giả sử|hay là|có thể|chắc là|chưa chắc|ví dụ|được (?:không|ko)`);
export const AGREED = anyOf(
  "(?<!not |n't )agreed|(?:said|told \\p{L}+) (?:yes|ok|sure|fine)|(?<!không |chưa |ko )đồng ý",
);
export const NOT = anyOf(`no|not|never|cannot|\\p{L}+n't|dont|cant|wont|instead of|rather than|stop
  không|ko|chưa|đừng|khỏi|chẳng|thay vì`);
export const TAKE_BACK =
  anyOf(`(?:scratch|scrap|forget|ignore|disregard|cancel) (?:all )?(?:that|my last)|never ?mind|nvm
  back to (?:exactly )?(?:what|how|the (?:original|first|old))|as originally|original \\p{L}+ stands
  bỏ (?:cái|tin|vụ) (?:vừa|lúc|hồi)|(?:như|lại) (?:hẹn |giờ )?ban đầu|(?:quay (?:lại|về)|giữ) giờ cũ|rút lại`);
export const CORRECTION =
  anyOf(`sorry|sry|i meant?|typo|correction|actually|not (?:\\d+|two|three|four|five|six|seven|eight|nine|ten|eleven)
  lộn|(?:gõ|ghi) nhầm|đính chính`);
/** These openings go on with the case last spoken of. */
export const GOES_ON = anyOf("^(?:now|so|but|he|she|they|mà|giờ)");
/** An id after one of these is an example, or the number of something else. */
export const NO_CASE = anyOf("example|if|ref|reference|quote|invoice|serial|model|error|code|flight|ví dụ|nếu|lỗi");

export const NO_ID_YET =
  anyOf(`(?:no|without an?|(?:n't|not) (?:have|got) an?) (?:case|ticket)(?: (?:id|number))?(?= yet| for|[.,;]|$)
  (?:chưa|không|ko) có (?:mã|số hồ sơ|hồ sơ|case)`);

/** A customer by title and name. */
export const TITLED = /(?<!\p{L})(?:Mrs?|Ms|Miss|Dr|[Aa]nh|[Cc]h[ịú]|[Cc]ô|[Bb]ác|[Ôô]ng|[Bb]à)\.? (\p{Lu}\p{Ll}+)/gu;

export const CLOSED = anyOf(`clos(?:ed|ing)(?=$| (?:it|that|this|now|off|out|as|the (?:case|ticket)|${CODE}))
  (?:close|shut|đóng|dong) (?:it|${CODE})|^(?:resolved|sorted|done)$|done and dusted|withdr[ae]wn?|merged
  (?:is|it's|that's|been|now|all|one|${CODE}) (?:resolved|sorted|solved|finished)|${CODE} (?:is (?:done|fixed)|done$|(?:đã )?xong(?: rồi)?$)
  (?:no need for|needs?|wants?) (?:anything|nothing) (?:else|more|further)|nothing (?:more|else|left) (?:owed|needed|to do|on)
  đóng(?=$| (?:luôn|rồi|nh[aé]|lại|được|hồ sơ|case|ca|vụ))|rút (?:yêu cầu|khiếu nại)|đã (?:xử lý|giải quyết) xong`);
export const NOT_YET = anyOf("almost|nearly|as good as|until|till|once|when|then|before|gần|sắp|khi nào|mới");
export const REOPENED = anyOf(
  `re-?open(?:ed|ing)?|(?:still|stays|keep it) open|mở lại (?:hồ sơ|case|${CODE})|vẫn (?:còn )?mở`,
);

export const PROMISE =
  anyOf(`promis\\p{L}+|owed?|due|agreed|told|said (?:we|i)|updat(?:e|ing)|get back|hear from us|deadline
  hẹn|hứa|hen|hua|cập nhật|phản hồi|báo (?:lại )?(?:cho )?khách`);
/** A promise with no time needs plain words, both for making it and for what it is. */
export const VOWED = anyOf("promis\\p{L}+|owed?|told|said (?:we|i)|hẹn|hứa");
export const UPDATE = anyOf("updat(?:e|ing)|get back|hear from us|answer|cập nhật|phản hồi|báo lại");
export const MOVED =
  anyOf(`instead|mov(?:e|ed|es|ing)|push(?:ed)?|resched\\p{L}+|forward|make (?:it|that)|chang(?:e|ed)|is now|^${CODE} now
  switch(?:ed)?|wants?|ask(?:s|ed|ing)|prefers?|(?:he|she|they)'d (?:like|rather)|back to|same (?:time|slot)
  dời|đổi|chuyển|xin|muốn|dặn|kêu|yêu cầu|thôi|như cũ`);
export const ESTIMATE = anyOf(`eta|estimat\\p{L}+|reckons?|expect(?:s|ed)?|(?:they|who|now) say(?:s|ing)?|slipped|slid
  dự kiến|họ (?:nói|báo|hẹn)|mới xong`);
export const THEIR_CONTACT = anyOf(
  "(?:call|ring|phone|email|text|update|told|promised|back to) us|^(?:the )?(?:vendor|supplier)",
);
export const NO_PROMISE = anyOf(`no (?:\\p{L}+ )?(?:was )?promised?|nothing (?:was )?promised|promised nothing
  (?:haven't|not) promised|(?:chưa|không|ko) (?:có giờ )?(?:hẹn|hứa)`);
/** A device, a topic or a contact that has already happened is not a contact that we owe. */
export const NO_CONTACT = anyOf(
  `(?:her|his|their|the) (?:phone|inbox)(?! call| instead)|phone (?:number|line|is|was)|on the (?:web |live )?chat
  (?:about|(?<!')re|regarding|về) .*|(?:vừa|mới) (?:gọi|nhắn|vào chat|mail)|gọi (?:lên|vào|tới|đến|nữa)`,
  "giu",
);

/** The kind that the checker compares, the key of its name in a language's table, and the words for it. */
const channel = (kind: string, name: keyof LanguageTable["channels"], words: string) => ({
  kind,
  name,
  words: anyOf(words, "giu"),
});
export const CHANNELS = [
  channel("video", "video", "video|screen ?shar(?:e|ing)|zoom"),
  channel("call", "call", "(?<!video )call(?:ing|back)?|ring(?:ing)?|phon(?:e|ing)|a (?:bell|buzz)|gọi|goi|alo"),
  channel("email", "email", "e-?mail(?:ing)?|mail(?:ing)?|inbox|thư điện tử|(?:gửi|hộp) thư"),
  channel("text", "sms", "sms"),
  channel("text", "text", "text(?:ing)?|txt|nhắn|nhan tin"),
  channel("text", "message", "(?<!text |error )messag(?:e|ing)|chat|whatsapp|zalo"),
  channel("written", "message", "in writing|bằng văn bản"),
  channel("portal", "portal", "portal (?:note|post|update)|(?:on|via) the portal|^portal(?= \\d)"),
];
export type Channel = (typeof CHANNELS)[number];

export const NO_WAIT = anyOf(`(?:not|no longer) (?:waiting|blocked)|(?:nobody|no one|nothing) (?:to wait|pending)
  waiting (?:on|for) (?:nobody|no one|nothing)|(?:không|ko) (?:còn |phải )?(?:chờ|đợi|vướng|cho ben)`);
/** Both capture the party. The second is too loose for anything but a case's first description. */
export const WAITS =
  anyOf(`(?:wait(?:ing|s)? (?:on|for)|awaiting|blocked (?:on|by)|(?:it's|it is|sits|now|${CODE} is) with
  (?:passed|escalated) to|(?:it's|it is) on(?= the)|ball is (?:in|with)|chờ|đợi|dang cho|nằm (?:ở )?bên) (?!me\\b|us\\b|you\\b)(.+)`);
export const HAS_IT = anyOf(`(?:(?:^|\\p{L}+'s |is |also |raised |out )with|gone to|stuck (?:till|until)) (.+)
  ^((?:\\S+ ){1,3}?)(?:(?:is|are) (?:\\p{L}+ing|on it)|investigating|looking|checking|ha(?:ve|s) (?:it|the)|needs? to|đang(?! bị))`);
export const CUSTOMER = anyOf("^(?:him|her|them|mrs?|ms|miss|anh|chị|cô|chú|bác|ông|bà)");

export const TAKING = anyOf(`i(?:'ll| will|ll|'m| am)? (?:take|taking|own|handle|cover|grab|pick up)(?! an? )
  (?:i(?:'ll| will) (?:have|do)|i(?:'ve)? got)(?! (?:an?|to|no|some) )|^(?:ok )?(?:taking|got(?! (?:an?|it|to|the)\\b))|mine|give me the
  (?<!(?:fine|ok|good|works|news) )(?:for|to|with) me$
  (?:em|anh|chị|mình|tôi|tui|tớ) (?:sẽ |xin )?(?:nhận(?! được| đc)|giữ|lo|ôm|theo|phụ trách)`);
export const ALL = anyOf("both|all (?:of them|three|four)|cả (?:2|3|hai|ba)");
export const MY_PLAN = anyOf("i'll|i will|ill|i'm going to|gonna|(?:em|mình|tui|tôi) (?:sẽ|alo|gọi|nhắn|mail|gửi)");
