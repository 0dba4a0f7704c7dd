import { anyOf } from "../text/words.js";

// These words settle nothing. They are generous, and only bound the answers that the model is offered.

/** Whoever takes a case without naming it speaks of themselves, or of taking. */
export const SELF = anyOf(
  "i|im|ill|me|my|mine|tak(?:e|ing)|got|on it|grab\\p{L}*|cover\\p{L}*|em|anh|chị|mình|tôi|tui|tớ|nhận|nhan",
);
/** Whoever takes a case by words that its story lacks must at least use one of these. */
export const TAKING = anyOf(
  "tak(?:e|ing)|have|got|do|mine|me|grab\\p{L}*|cover\\p{L}*|handle|pick(?:ing)? up|nhận|nhan|lo|ôm|để|giữ|theo",
);
/** Whoever closes a case speaks of an end. */
export const DONE =
  anyOf(`clos\\p{L}+|shut|done|sorted|fixed|(?:re)?solved|finished|cancel\\p{L}*|withdr\\p{L}+|merged|dup\\p{L}*
  confirm(?:s|ed)|happy|delighted|work(?:s|ing)|nothing|no (?:more|further|longer)|(?:no|not|\\p{L}+n'?t) (?:\\p{L}+ )?(?:need\\p{L}*|want\\p{L}*|bother)
  thank\\p{L}*|thx|off (?:the|our)|stand down|all (?:good|set)|wrapped|complete\\p{L}*|settled|back (?:on|up|in)\\p{L}*|drop\\p{L}*|remove\\p{L}*
  received|delivered|arrived|turned up|found|paid|skip|đóng|dong|khép|xong|(?:được|đc|dc|duoc) (?:rồi|roi)|hủy|huỷ|rút(?! lại)|khỏi|cảm ơn|gộp|hết`);
/** After a party's name, these end that party's part, and not the case. */
export const THEIR_PART = /^(?:'s| is| are| (?:has|have)| đã)? (?:done|finished|xong)(?!\p{L})/iu;
/** An estimate is somebody else's. */
export const THEIRS = anyOf("they|their|eta|estimat\\p{L}+|expect\\p{L}*|reckon\\p{L}*|say(?:s|ing)?|họ|bên|dự kiến");
export const BACK = anyOf(`scra(?:tch|p)|forget|ignore|disregard|never ?mind|nvm|back to|original\\p{L}*|after all
  bỏ|quay (?:lại|về)|ban đầu|rút lại`);
export const AGREED = anyOf(
  "yes|ok(?:ay)?|sure|fine|agree\\p{L}*|confirmed|told|said|replied|will|đồng ý|dạ|ừ|nhận lời",
);
export const GIVING_UP = anyOf(
  "can'?t|cannot|won'?t|not (?:\\p{L}+ ){0,2}(?:me|mine)|back|drop\\p{L}*|release|some(?:one|body)|put\\p{L}* (?:\\p{L}+ ){0,5}down|giv\\p{L}+ up|trả|nhả|buông|bỏ|không|ko",
);
export const WAITS = anyOf("a?wait\\p{L}*|blocked|pending|ball|chờ|đợi");
export const DENIAL = anyOf("no|not|nobody|nothing|none|never|cannot|\\p{L}+n't|không|khong|ko|chẳng|chưa|hết");
export const NO_WAIT =
  anyOf(`nobody|no[ -]one|any(?:one|body)|nothing (?:\\p{L}+ )?(?:pending|outstanding|to wait|to chase|blocking)
  (?:on|for) nothing|(?:all|with|on) (?:us|ours)|no (?:blockers?|dependenc\\p{L}+)
  (?:not|no longer|\\p{L}+n't|không|khong|ko|khỏi|chẳng|hết) (?:\\p{L}+ ){0,2}(?:wait\\p{L}*|blocked|chờ|đợi|cho|vướng)`);
/** These point to the case last spoken of. */
export const THAT = anyOf("it|s?he|him|her|them|that|this|này|đó|nay");
export const ALL = anyOf("both|all (?:of them|three|four)|the lot|cả (?:2|3|hai|ba)");
/** An id after one of these may be an example. */
export const SUPPOSING = anyOf("if|say|example|nếu|ví dụ|giả sử");
/** What the passage says may hang on something that has not happened. */
export const CONDITION = anyOf("if|unless|in case|might|maybe|perhaps|nếu|lỡ|giả sử|may ra");
/** Whoever changes the way of contact tells of a wish, or of one way in place of another. */
export const SWITCHING =
  anyOf(`instead|rather|want\\p{L}*|ask\\p{L}*|prefer\\p{L}*|like|please|pls|just|switch\\p{L}*|chang\\p{L}+
  can'?t|cannot|not?|don'?t|đổi|thay|kêu|dặn|xin|muốn|luôn|khỏi|đừng|không|ko`);
/** A closed case may be open again. */
export const AGAIN = anyOf("again|re-?open\\p{L}*|too soon|(?:is|it'?s|are|came) back|mở lại|mo lai|lại bị|bị lại");
/** The way of contact before these stays as it is. */
export const STANDING = /^ (?:stands?|stays?|(?:is )?(?:unchanged|the same))\b/i;
/** The passage says that its case has no id. */
export const NO_ID = anyOf(`(?:no|without an?) (?:(?:case|ticket|fault|load|booking|ref) )?(?:id|number|ref(?:erence)?)
  no (?:case|ticket)(?= yet| raised| opened| for|[,.])|(?:not|\\p{L}+n't) (?:\\p{L}+ ){0,2}(?:logged|ticketed)
  (?:not|\\p{L}+n't) (?:\\p{L}+ ){1,2}an? (?:case|ticket)|(?:chưa|không|ko) (?:kịp )?(?:có|tạo|mở|lập) (?:mã|hồ sơ|số hồ sơ|case|ticket)
  chua (?:co|tao) (?:ma|ho so)`);
export const PROMISING = anyOf("promis\\p{L}+|told|said (?:we|i)|owe|hứa|hẹn|hen");
/** Whoever agrees to a request may say no more than one of these. */
export const YES = anyOf("ye[aps]h?|yup|ya|ok(?:ay|e)?|sure|fine|will do|can do|go on|course|dạ|vâng|ừ|được");
/** The case that follows is only compared with the one that the passage is about. */
export const LIKENED =
  /(?:dup\p{L}* of|same (?:\p{L}+ )?as|into|unlike|trùng(?: với)?|(?:gộp|nhập) (?:vào|vô|với)) #?[\p{L}\d-]+/giu;
/** A question that was typed with no question mark. */
export const ASKING = anyOf(`(?:can|could|should|shall|do|would|will) (?:i|we|you|u|someone|anyone)|what if
  (?:được|đc) (?:không|ko)|hả|hay là`);
/** A time in the same clause is a supplier's, and no promise. */
export const ESTIMATING = anyOf(`eta|estimat\\p{L}+|reckons?|quoting|they(?:'re)? (?:say(?:ing)?|said|expect|think)
  họ (?:nói|báo|hẹn|bảo)|dự kiến`);
/** Whoever mentions another time and keeps the promise says so. */
export const KEEPING = anyOf("still|same|stays?|stands?|stick|keep\\p{L}*|unchanged|as|vẫn|van|nguyên|cũ|giữ");
/** A change may be taken back with these too. */
export const AS_IT_WAS = anyOf("as|mind|wrong|undo|revert\\p{L}*|stays?|stands?|actually|like|cũ|vẫn|khoan|thôi|nhầm");
/** The case may be waiting on the customer, though no word of waiting says so. */
export const HELD = anyOf(
  "(?:until|till) (?:s?he|they)|over to|back (?:with|to) (?:the|him|her)|(?:we.re|still|only) missing|(?:ha(?:s|ve)|needs?|promised) to (?:send|confirm|sign|reply|try)|cần|thiếu",
);
/** These tell of a telephone, or of a call to us, and name no way to reach the customer. */
export const INBOUND = anyOf(
  `tried to \\p{L}+ (?:me|us)|on (?:a|another) call|(?:my|his|her|their) phones?|(?:vừa|mới) gọi|gọi (?:lên|vào|vô)|số điện thoại`,
  "giu",
);
