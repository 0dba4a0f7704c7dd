import { Parser } from "htmlparser2";
import { z } from "zod";
import { InputError } from "../../../../agents/errors.js";
import { fieldLine, joined, notesOf, withFiles } from "../chat.js";
import { textOf } from "../input.js";
import type { Reading, Source } from "../reading.js";
import { readStamp } from "../stamp.js";
import { eachEntry, hasKey, isJson, parseEntry, text, textOrNumber } from "./json.js";

const Identity = z.object({ id: textOrNumber, displayName: text }).nullish();
const Sender = z.object({ user: Identity, application: Identity }).nullish();

const Message = z.object({
  id: textOrNumber,
  replyToId: textOrNumber,
  messageType: text,
  createdDateTime: z.string(),
  lastEditedDateTime: text,
  deletedDateTime: text,
  subject: text,
  from: Sender,
  body: z.object({ contentType: text, content: text }).nullish(),
  attachments: z.array(z.object({ id: textOrNumber, contentType: text, name: text, content: text })).nullish(),
  mentions: z.array(z.object({ id: textOrNumber, mentioned: Sender })).nullish(),
  channelIdentity: z.object({ channelId: text }).nullish(),
  chatId: text,
  eventDetail: z.object({}).nullish(),
  replies: z.array(z.unknown()).nullish(),
  "replies@odata.nextLink": text,
});
type Message = z.infer<typeof Message>;

const TYPES = { speech: /^message$/, notice: /^(?:systemeventmessage|chatevent|typing)$/ };
const BLOCK = /^(?:p|div|br|li|tr|h\d|pre|codeblock|blockquote|hr)$/;
const CARD_WORDS = /^(?:title|subtitle|text|name|value|activityTitle|activityText)$/;
const MAX_DEPTH = 20;
/** A page has at most 50 messages, and fits in this many characters. */
const PAGE_START = 1024 * 1024;

/** What the reader saw of a message's HTML. `nameOf` gives the person of a mention. */
function shownOf(html: string, nameOf: (mention: string) => string | undefined = () => undefined): string {
  let [shown, inner] = ["", 0];
  let open: Record<string, string> = {};
  const parser = new Parser({
    onopentag(tag, attributes) {
      if (BLOCK.test(tag) && !shown.endsWith("\n")) shown += "\n";
      if (/^t[dh]$/.test(tag) && !shown.endsWith("\n")) shown += " | ";
      if (tag === "blockquote") shown += "> ";
      if (/emoji$/.test(tag)) shown += attributes.alt ?? "";
      if (tag === "img") shown += /emoji/i.test(attributes.itemtype ?? "") ? (attributes.alt ?? "") : "[image]";
      if (/^(?:at?|s|del|strike)$/.test(tag)) [inner, open] = [shown.length, attributes];
    },
    ontext(words) {
      // Between the cells and items of a table or a list, white space is only layout.
      if (words.trim() !== "" || !words.includes("\n")) shown += words;
    },
    onclosetag(tag) {
      const [before, label] = [shown.slice(0, inner), shown.slice(inner)];
      if (tag === "a" && open.href && !open.href.includes(label.trim())) shown += ` (${open.href})`;
      // What is struck out no longer holds, and must not read as if it did.
      if (/^(?:s|del|strike)$/.test(tag)) shown = `${before}~${label}~`;
      if (tag === "at") {
        // Teams marks each word of a name as a mention of its own.
        const mention = `@${nameOf(open.id ?? "") ?? label}`;
        shown = before.trimEnd().endsWith(mention) ? before.trimEnd() : before + mention;
      }
      if (BLOCK.test(tag) && !/(?:\n|> )$/.test(shown)) shown += "\n";
    },
  });
  parser.end(html);
  return shown.replace(/^> \n/gm, "> ").trim();
}

/** The texts of an app's card, one line for each of its parts. */
function cardLines(node: unknown, depth = 0): string[] {
  if (typeof node !== "object" || node === null || depth > MAX_DEPTH) return [];
  const entries = Object.entries(node).filter(([key]) => !/^(?:actions|buttons|potentialAction|msteams)$/i.test(key));
  const own = entries.flatMap(([key, value]) => (CARD_WORDS.test(key) && typeof value === "string" ? [value] : []));
  return [fieldLine(...own), ...entries.flatMap(([, value]) => cardLines(value, depth + 1))];
}

/** An attachment's content is JSON within a string, or else plain text. */
function contentOf(content: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(content));
  } catch {
    return { text: content };
  }
}

function addMessage(message: Message, place: string, thread: string | undefined, reading: Reading): void {
  const stamp = readStamp(message.createdDateTime);
  if (!stamp)
    throw new InputError(`${place}: "createdDateTime" is not understood. Write it like 2026-11-06T07:40:00Z.`);
  const nameOf = (sender: z.infer<typeof Sender>): string | undefined => {
    const identity = sender?.user ?? sender?.application;
    return identity ? reading.namer.nameOf(identity.id, identity.displayName) : undefined;
  };
  // A mention may give a part of the name, so it names only those who have spoken.
  const mentioned = (id: string): string | undefined =>
    reading.namer.knownAs(message.mentions?.find((each) => each.id === id)?.mentioned?.user?.id ?? "");
  const from = nameOf(message.from) ?? reading.namer.nameOf(undefined, "Teams");
  const { contentType, content } = message.body ?? {};
  const words = [message.subject, /html/i.test(contentType ?? "") ? shownOf(content ?? "", mentioned) : content];
  const files: (string | null | undefined)[] = [];
  let quoted: string | undefined;
  for (const attachment of message.attachments ?? []) {
    const inside = contentOf(attachment.content ?? "");
    if (attachment.contentType === "messageReference") quoted = String(inside.messageId ?? attachment.id);
    else if (inside.originalMessageContent) words.push(`[forwarded] ${shownOf(String(inside.originalMessageContent))}`);
    else if (joined(cardLines(inside))) words.push(joined(cardLines(inside)));
    else files.push(attachment.name);
  }
  reading.add({
    place,
    stamp,
    from,
    text: withFiles(joined(words), files),
    id: message.id ?? undefined,
    parent: quoted ?? message.replyToId ?? thread,
    channel: message.channelIdentity?.channelId ?? message.chatId ?? undefined,
    notes: notesOf({
      bot: message.from?.application,
      edited: message.lastEditedDateTime,
      file: files.length > 0 || words.join().includes("[image]"),
    }),
  });
}

const morePages = (files: string): string =>
  `Graph has more pages than ${files}, so messages may be missing. Follow each nextLink, and name all the pages.`;

/** Microsoft Teams, as Graph gives it: a list or pages of `chatMessage`. */
export const teams: Source = {
  fits: (start, input) => isJson(start, input) && hasKey(start, "createdDateTime") && !hasKey(start, "ts"),
  async read(input, reading) {
    const hear = (value: unknown, place: string, thread?: string): void => {
      const message = parseEntry(Message, value, place, "a chatMessage of Microsoft Graph");
      // Unless asked otherwise, Graph calls a system event `unknownFutureValue`.
      const type = message.eventDetail ? "systemEventMessage" : (message.messageType ?? "message");
      if (message.deletedDateTime) reading.skip("deleted");
      else if (reading.isSpeech(type, TYPES)) addMessage(message, place, thread, reading);
      if (message["replies@odata.nextLink"] && reading.inputs.length === 1) reading.gather(morePages, input.name);
      for (const reply of thread ? [] : (message.replies ?? [])) hear(reply, place, message.id ?? "?");
    };
    await eachEntry(input, { key: "value" }, hear);
    // Every page but the last points to the next one.
    const pages = (await textOf(input, PAGE_START)).match(/"@odata\.(?:context|nextLink)"/g) ?? [];
    const isCut = pages.at(-1)?.includes("nextLink") && pages.length <= 2;
    if (isCut && reading.inputs.length === 1) reading.gather(morePages, input.name);
  },
};
