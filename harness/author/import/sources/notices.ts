import { pattern } from "../../../../agents/chat/lexicon.js";

const JOINED = String.raw`(?:has )?(?:joined|left)(?: (?:the|this) (?:channel|chat|group|room|server|conversation|meeting)| #[\w-]+| using this group's invite link)`;
const DELETED = pattern(String.raw`^{app_deleted}\.?$`, "u");
const NOTICE = new RegExp(`^${JOINED}\\.?$`, "i");

/** Why these are not the sender's words, when a source with no types has put the app's own in their mouth. */
export function noticeIn(text: string, sender: string): "notice" | "deleted" | undefined {
  const said = text.trim();
  if (DELETED.test(said)) return "deleted";
  if (said.length > 200 || !/joined|left/i.test(said)) return undefined;
  const [, name = "", rest = ""] = /^(.{0,80}?) ?\b((?:has )?(?:joined|left) .*)$/i.exec(said) ?? [];
  // "The customer left the chat" is news. A notice names its own sender, or nobody, or comes from the app.
  const own =
    ["", sender].includes(name.replace(/^@/, "")) || /^<@\w+>$/.test(name) || /^(?:system|slackbot)$/i.test(sender);
  return own && NOTICE.test(rest) ? "notice" : undefined;
}

/** WhatsApp's own words, in English. */
export const WHATSAPP_NOTICE = new RegExp(
  "^(?:Messages (?:and calls|to this)|(?:Missed )?(?:group |silenced )?(?:voice|video) call|Your security code|Disappearing messages|Waiting for this message)" +
    String.raw`|^[^:\n]{1,80} (?:(?:added|removed) [^:\n]{1,200}$|left$|was added|joined (?:using|from)|(?:is|'re) now an admin|pinned a message|turned o(?:n|ff) ` +
    "|created (?:the |this )?group|(?:changed|deleted) (?:the|this|their) (?:subject|group|phone number|settings))",
  "i",
);
