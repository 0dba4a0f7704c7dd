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
