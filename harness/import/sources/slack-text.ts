import { z } from "zod";
import { utcMinute } from "../../format.js";
import { fieldLine, joined } from "../chat.js";
import { text, textOrNumber } from "./json.js";

/** Buttons and menus have labels, which nobody said. */
const CONTROL = /^(?:actions|input|overflow)$|(?:button|select|picker)$/;
/** The parts of these run on within a line. All other parts are lines. */
const RUNNING = /^rich_text_(?:section|quote|preformatted)$/;
const PARTS = ["title", "alt_text", "text", "fields", "elements", "rows"];
const MAX_DEPTH = 20;

/** The words of blocks of any kind, in the markup of a message's `text`. */
function wordsIn(node: unknown, depth = 0): string {
  if (typeof node !== "object" || node === null || depth > MAX_DEPTH) return typeof node === "string" ? node : "";
  if (Array.isArray(node)) return joined(node.map((each) => wordsIn(each, depth + 1)));
  const block = node as Record<string, unknown>;
  const type = String(block.type);
  const inline: Record<string, () => string> = {
    user: () => `<@${block.user_id}>`,
    usergroup: () => `<!subteam^${block.usergroup_id}|@group>`,
    channel: () => `<#${block.channel_id}>`,
    broadcast: () => `<!${block.range}>`,
    emoji: () => `:${block.name}:`,
    link: () => `<${block.url}${block.text ? `|${block.text}` : ""}>`,
    date: () => (Number(block.timestamp) < 1e10 ? utcMinute(Number(block.timestamp) * 1000) : ""),
  };
  if (Object.hasOwn(inline, type)) return String(inline[type]?.());
  if (RUNNING.test(type) && Array.isArray(block.elements))
    return block.elements.map((each) => wordsIn(each, depth + 1)).join("");
  return CONTROL.test(type) ? "" : joined(PARTS.map((part) => wordsIn(block[part], depth + 1)));
}

const Blocks = z.array(z.unknown()).transform((blocks) => ({
  words: wordsIn(blocks),
  /** Slack's editor writes a message both as rich text and as `text`. */
  typed: blocks.every((block) => Object(block).type === "rich_text"),
}));

const Attachment = z.object({
  pretext: text,
  title: text,
  text,
  fallback: text,
  footer: text,
  author_name: text,
  fields: z.array(z.object({ title: text, value: textOrNumber })).nullish(),
  blocks: Blocks.nullish(),
  is_share: z.boolean().nullish(),
  is_msg_unfurl: z.boolean().nullish(),
});

export const Content = z.object({
  text: textOrNumber,
  bot_id: text,
  blocks: Blocks.nullish(),
  attachments: z.array(Attachment).nullish(),
});

/** All that a message shows, but for the previews of a person's links. */
export function wordsOf({ text, bot_id, blocks, attachments }: z.infer<typeof Content>): {
  words: string;
  preview: boolean;
} {
  // Apps speak in attachments. Under a person's words these are previews, unless they are messages shared on purpose.
  const cards = (attachments ?? [])
    .filter(({ is_share, is_msg_unfurl }) => is_share || is_msg_unfurl || !text || bot_id)
    .map((card) => {
      const rows = (card.fields ?? []).map(({ title, value }) => fieldLine(title, value));
      const said = card.text && fieldLine(card.author_name, card.text);
      const shown = joined([card.pretext, card.title, said, ...rows, card.blocks?.words]) || card.fallback;
      return joined([shown, bot_id && card.footer]);
    });
  const shown = text && blocks?.typed && !bot_id ? "" : (blocks?.words ?? "");
  return {
    words: joined([
      shown.includes(text ?? "") ? undefined : text,
      text?.includes(shown) && text !== shown ? "" : shown,
      ...cards,
    ]),
    preview: cards.length < (attachments?.length ?? 0),
  };
}

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

/** What the reader saw of Slack's mentions and links. */
export function withoutMarkup(marked: string, nameOf: (id: string, label?: string) => string): string {
  const shown = (whole: string, target: string, label?: string): string => {
    if (target.startsWith("@")) return `@${nameOf(target.slice(1), label)}`;
    if (target.startsWith("#")) return `#${label || target.slice(1)}`;
    if (target.startsWith("!")) return label ?? `@${target.slice(1)}`;
    if (!/^[a-z]+:/i.test(target)) return whole;
    const address = target.replace(/^(?:mailto|tel):/, "");
    if (!label) return address;
    return target.startsWith("tel:") || address.endsWith(label) ? label : `${label} (${address})`;
  };
  return marked
    .replace(/<([^<>|]+)(?:\|([^<>]*))?>/g, shown)
    .replace(/&(?:lt|gt|amp);/g, (entity) => String(ENTITIES[entity]));
}
