import type { Warn } from "../../agents/errors.js";
import { quoted } from "../../ledger/index.js";

const JOINED = String.raw`(?:has )?(?:joined|left)(?: (?:the|this) (?:channel|chat|group|room|server|conversation|meeting)| #[\w-]+| using this group's invite link)`;
const DELETED = /^(?:This message was deleted|You deleted this message|Tin nhắn này đã bị xóa)\.?$/;
const NOTICE = new RegExp(`^${JOINED}\\.?$`, "i");

/** Whether a source with no types has put one of the app's own notices in a sender's mouth. */
export function isNotice(text: string, sender: string): boolean {
  const said = text.trim();
  const [, name = "", rest = ""] = /^(.{0,80}?) ?\b((?:has )?(?:joined|left) .*)$/i.exec(said) ?? [];
  // "The customer left the chat" is news. A notice names its own sender, or nobody, or comes from the app.
  const own =
    ["", sender].includes(name.replace(/^@/, "")) || /^<@\w+>$/.test(name) || /^(?:system|slackbot)$/i.test(sender);
  return DELETED.test(said) || (own && NOTICE.test(rest));
}

/** The entries that somebody said, by their type. A type that is no known notice either is never dropped in silence. */
export function speechAmong<Entry>(
  entries: readonly Entry[],
  typeOf: (entry: Entry) => string,
  known: { speech: RegExp; notice: RegExp },
  file: string,
  warn: Warn,
): Set<Entry> {
  const unknown = new Set<string>();
  const speech = entries.filter((entry) => {
    const type = typeOf(entry).trim().toLowerCase();
    if (known.speech.test(type)) return true;
    if (!known.notice.test(type)) unknown.add(`"${quoted(typeOf(entry), 40)}"`);
    return false;
  });
  if (unknown.size > 0) warn(`${file}: Left out the messages of unknown type ${[...unknown].slice(0, 5).join(", ")}.`);
  return new Set(speech);
}
