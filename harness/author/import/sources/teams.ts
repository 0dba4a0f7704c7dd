import { Parser } from "htmlparser2";
import { z } from "zod";
import { InputError } from "../../../../agents/errors.js";
import { asQuote, fieldLine, joined, notesOf, withFiles } from "../chat.js";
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
  const quotes: number[] = [];
  const marks: string[] = [];
  const parser = new Parser({
    onopentag(tag, attributes) {
      if (BLOCK.test(tag) && !shown.endsWith("\n")) shown += "\n";
      if (/^t[dh]$/.test(tag) && !shown.endsWith("\n")) shown += " | ";
      if (tag === "blockquote") quotes.push(shown.length);
      if (/emoji$/.test(tag)) shown += attributes.alt ?? "";
      if (tag === "img") shown += /emoji/i.test(attributes.itemtype ?? "") ? (attributes.alt ?? "") : "[image]";
      if (/^at?$/.test(tag)) [inner, open] = [shown.length, attributes];
      // What is struck out no longer holds, and must not read as if it did.
      marks.push(/^(?:s|del|strike)$/.test(tag) || attributes.style?.includes("line-through") ? "~" : "");
      shown += marks.at(-1);
    },
    ontext(words) {
      // Between the cells and items of a table or a list, white space is only layout.
      if (words.trim() !== "" || !words.includes("\n")) shown += words;
    },
    onclosetag(tag) {
      const [before, label] = [shown.slice(0, inner), shown.slice(inner)];
      if (tag === "a" && open.href && !open.href.includes(label.trim())) shown += ` (${open.href})`;
      if (tag === "at") {
        // Teams marks each word of a name as a mention of its own.
        const mention = `@${nameOf(open.id ?? "") ?? label}`;
        shown = before.trimEnd().endsWith(mention) ? before.trimEnd() : before + mention;
      }
      shown += marks.pop() ?? "";
      const quote = tag === "blockquote" ? quotes.pop() : undefined;
      if (quote !== undefined) shown = shown.slice(0, quote) + asQuote(shown.slice(quote).trim());
      if (BLOCK.test(tag) && !shown.endsWith("\n")) shown += "\n";
    },
  });
  parser.end(html);
  return shown.trim();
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
    const sender = Sender.safeParse(inside.messageSender ?? inside.originalMessageSender).data?.user?.displayName;
    if (attachment.contentType === "messageReference") {
      quoted = String(inside.messageId ?? attachment.id);
      // It stands in for the quoted message, should the export lack that.
      const preview = typeof inside.messagePreview === "string" ? inside.messagePreview : "";
      if (preview) reading.context.push({ place, stamp, id: quoted, from: sender ?? "Someone", text: preview });
    } else if (inside.originalMessageContent) {
      const origin = [sender, inside.originalSentDateTime].filter(Boolean).join(", ");
      words.push(
        origin && asQuote(`forwarded from ${origin}`),
        `[forwarded] ${shownOf(String(inside.originalMessageContent))}`,
      );
    } else if (joined(cardLines(inside))) words.push(joined(cardLines(inside)));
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

const noReplies = (files: string): string =>
  `${files}: A channel's replies are missing, in whole or in part. Ask Graph with $expand=replies, and follow each replies@odata.nextLink.`;

/** PowerShell and the .NET client start each key with a capital. */
function inCamelCase(value: unknown, depth = 0): unknown {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return value;
  if (Array.isArray(value)) return value.map((each) => inCamelCase(each, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key.replace(/^./, (first) => first.toLowerCase()),
      inCamelCase(each, depth + 1),
    ]),
  );
}

/** Microsoft Teams, as Graph gives it: a list or pages of `chatMessage`. */
export const teams: Source = {
  fits: (start, input) => isJson(start, input) && hasKey(start, "createdDateTime") && !hasKey(start, "ts"),
  async read(input, reading) {
    const onEntry = (value: unknown, place: string, thread?: string): void => {
      const message = parseEntry(Message, inCamelCase(value), place, "a chatMessage of Microsoft Graph");
      // Unless asked otherwise, Graph calls a system event `unknownFutureValue`.
      const type = message.eventDetail ? "systemEventMessage" : (message.messageType ?? "message");
      if (message.deletedDateTime) reading.skip("deleted");
      else if (reading.isSpeech(type, TYPES)) addMessage(message, place, thread, reading);
      const lacksReplies = message.channelIdentity?.channelId && !message.replies;
      if (!thread && message.replyToId) reading.settle(noReplies);
      else if (!thread && (lacksReplies || message["replies@odata.nextLink"])) reading.gather(noReplies, input.name);
      for (const reply of thread ? [] : (message.replies ?? [])) onEntry(reply, place, message.id ?? "?");
    };
    await eachEntry(input, { key: "value" }, onEntry);
    // Every page but the last points to the next one.
    const pages = (await textOf(input, PAGE_START)).match(/"@odata\.(?:context|nextLink)"/g) ?? [];
    const isCut = pages.at(-1)?.includes("nextLink") && pages.length <= 2;
    if (isCut) reading.gather(morePages, input.name);
    else reading.settle(morePages);
  },
};
