import { CsvError, type Info, type Options, parse } from "csv-parse/sync";
import { InputError } from "../../../../agents/errors.js";
import { findTimes, plain, quoted } from "../../../../ledger/index.js";
import { plural } from "../../../format.js";
import { NoChat, notesOf, type SourceMessage, withFiles } from "../chat.js";
import { textOf } from "../input.js";
import type { Reading, Source } from "../reading.js";
import { isDated, readStamp } from "../stamp.js";
import { DISCORD_NOTICE, withoutDiscordMarkup } from "./discord.js";
import { noticeIn } from "./notices.js";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 30;
const MAX_HEADER_LENGTH = 5_000;
/** Days since 1900, or a part of a day: what a spreadsheet saves for a cell that has lost its format. */
const SERIAL = /^(?:\d{5}(?:[.,]\d+)?|0[.,]\d{3,})$/;

/** The headings of each column, best first, without case, spaces or punctuation. */
const HEADINGS = {
  time: "time timestamp datetime ts sent sentat timesent senttime posted postedat created createdat at when thờigian giờ",
  date: "date day datesent sentdate ngày",
  sender:
    "sender sendername author authorname from fromname agent agentname displayname username name user speaker who ngườigửi",
  text: "text messagetext messagebody messagecontent message content body msg comment note notes nộidung tinnhắn",
  id: "authorid senderid userid",
  files: "attachments attachment files",
  channel: "channel channelname room",
};

interface Header {
  /** Counts from 0. */
  line: number;
  delimiter: string;
  cells: string[];
  columns: Record<keyof typeof HEADINGS, number>;
}

interface Row {
  line: number;
  cells: string[];
}

const keyOf = (cell: string): string =>
  plain(cell)
    .toLowerCase()
    .replace(/\(.*|[ _](?:utc|gmt)(?![a-z]).*|[^\p{L}]/gu, "");

function headerOf(text: string, line: number, delimiter: string): Header {
  const cells = text.split(delimiter).map(keyOf);
  const columnOf = (names: string): number =>
    names
      .split(" ")
      .map((name) => cells.indexOf(name))
      .find((at) => at >= 0) ?? -1;
  const columns = Object.fromEntries(Object.entries(HEADINGS).map(([column, names]) => [column, columnOf(names)]));
  return { line, delimiter, cells, columns: columns as Header["columns"] };
}

/** Each way to read one of the first rows as the header. A title may stand above it. */
function headersIn(text: string): Header[] {
  return text
    .split("\n", MAX_TITLE_LINES)
    .flatMap((line, at) => (line.length > MAX_HEADER_LENGTH ? [] : DELIMITERS.map((each) => headerOf(line, at, each))));
}

function lacking({ columns: { time, date, sender, text } }: Header): string[] {
  return Object.entries({ time: Math.max(time, date), sender, text }).flatMap(([name, at]) => (at < 0 ? [name] : []));
}

/** The first row that names a time, a sender and a text. */
const findHeader = (text: string): Header | undefined => headersIn(text).find((header) => lacking(header).length === 0);

/** Says which column is missing, when a row names the other two. */
export function refuseNearHeader(text: string, file: string): void {
  const near = headersIn(text).find((header) => lacking(header).length === 1);
  if (!near) return;
  const [name] = lacking(near);
  throw new InputError(
    `${file}:${near.line + 1}: This header has no column for the ${name}. Name that column "${name}".`,
  );
}

export const NEEDS_HEADER = 'A table needs a header row that names the columns "time", "sender" and "text".';

/** The header and the rows below it, each with the line that it starts on. `onRow` may stop a long file. */
function rowsOf(text: string, header: Header, file: string, onRow: (rows: number) => void, more?: Options): Row[] {
  const { line: above, delimiter } = header;
  const rows: Row[] = [];
  let read = { lines: 0, empty_lines: 0 };
  const nextLine = (empty: number): number => above + read.lines + 1 + empty - read.empty_lines;
  const on_record = (cells: string[], info: Info): null => {
    if (cells.some((each) => !/^[\s:-]*$/.test(each))) onRow(rows.push({ line: nextLine(info.empty_lines), cells }));
    read = info;
    return null;
  };
  try {
    const title = text.split("\n", above).reduce((length, line) => length + line.length + 1, 0);
    const settings = { delimiter, relax_column_count: true, skip_empty_lines: true, trim: !more };
    parse(text.slice(title), { ...settings, on_record, ...more });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // People type quotes inside a cell. Only then is the parser lenient, since that would also hide a quote left open.
    if (error.code === "INVALID_OPENING_QUOTE" && !more)
      return rowsOf(text, header, file, onRow, { relax_quotes: true });
    throw new InputError(
      `${file}:${nextLine(Number(error.empty_lines))}: A quote in this row is not closed where its cell ends. Put the whole cell in quotes, and double each quote inside it.`,
    );
  }
}

/** The offset that a heading like `Time (UTC+7)` gives its column. */
function offsetIn(headings: string, file: string, reading: Reading): string {
  const [offset] =
    /(?<![a-z])(?:utc|gmt)(?:[+-]\d\d?(?::?\d\d)?)?(?![a-z])/i.exec(headings.replace(/ (?=[+-])/, "")) ?? [];
  const [, zone] = /\(([A-Z]{1,4}T|\w{4,}\/\w+)\)/.exec(headings) ?? [];
  if (zone && !offset) reading.warn(`${file}: The times are headed ${zone}, and are read as the team's. Check --zone.`);
  return offset ?? "";
}

function readTable(text: string, header: Header, file: string, reading: Reading): void {
  const { columns, delimiter } = header;
  const mayLose = reading.channel !== undefined;
  // Some rows may turn out to be notices, so only twice the limit is refused unread.
  const [head, ...rows] = rowsOf(text, header, file, (count) => reading.expect(mayLose ? 0 : count / 2));
  const width = head?.cells.length ?? 0;
  const discord = header.cells.includes("authorid");
  const offset = offsetIn(`${head?.cells[columns.date]} ${head?.cells[columns.time]}`, file, reading);
  const isRow = (line: string): boolean => {
    const cells = line.split(delimiter);
    return cells.length >= width && readStamp(String(cells[Math.max(columns.time, columns.date)])) !== undefined;
  };
  const messages = rows.flatMap(({ line, cells }): SourceMessage[] => {
    const place = `${file}:${line}`;
    const cell = (column: number): string => cells[column]?.trim() ?? "";
    const last = cells.findLastIndex((each) => each.trim() !== "");
    if ([columns.sender, columns.text].every((column) => keyOf(cell(column)) === header.cells[column])) return [];
    if (last >= width || cells.length <= columns.text) {
      throw new InputError(
        `${place}: This row has ${plural(cells.length, "cell")}, and the header has ${width}. Put quotes around text that holds ${JSON.stringify(delimiter)} or a line break.`,
      );
    }
    const [sender, words] = [cell(columns.sender).replace(/#\d{4}$/, ""), cell(columns.text)];
    const beside = Object.values(columns).includes(columns.text + 1) ? "" : cell(columns.text + 1);
    if (/\p{L}{3} /u.test(beside) && findTimes(beside).length > 0) reading.gather(spilt, place);
    if (words.split("\n").slice(1).some(isRow)) reading.gather(merged, place);
    const files = cell(columns.files)
      .split(",")
      .flatMap((url) => (/\.\w|\//.test(url) && url.trim().split("?", 1)[0]?.split("/").at(-1)) || []);
    const said = withFiles(words, files).trim();
    const notice = discord && DISCORD_NOTICE.test(words) ? "notice" : noticeIn(words, sender);
    if (said === "" || notice) {
      reading.skip(notice ?? "empty");
      return [];
    }
    if (sender === "") throw new InputError(`${place}: This row has no sender. Fill it in, or remove the row.`);

    const [date, time] = [cell(columns.date), cell(columns.time)];
    // A spreadsheet may keep midnight on a date, or repeat the date in the time.
    const forms = [`${time ? date.replace(/[ T]00:00(?::00)?$/, "") : date} ${time}`, time || date];
    const written = forms.find(readStamp) ?? "";
    const stamp = (offset && readStamp(`${written} ${offset}`)) || readStamp(written);
    if (!stamp || (date !== "" && time !== "" && !isDated(stamp))) {
      const fix = [date, time].some((each) => SERIAL.test(each))
        ? "It is a spreadsheet's number. Format the column as a date or time, and save it again."
        : "Write it like 14:40 or 2026-11-06 14:40.";
      throw new InputError(`${place}: The time "${quoted(`${date} ${time}`.trim())}" is not understood. ${fix}`);
    }
    if (offset && "time" in stamp) reading.gather(unmoved, file);
    // A spreadsheet rounds a long id to 1.23E+17, which tells nobody apart.
    const id = /^(\w+)(?:\.0+)?$/.exec(cell(columns.id))?.[1];
    // The column may as well say how the customer is reached, so it counts only when a channel is asked for.
    const channel = mayLose ? cell(columns.channel) : undefined;
    const notes = notesOf({ file: files.length });
    return [{ place, stamp, from: reading.namer.nameOf(id, sender), text: said, channel, notes }];
  });
  // By now every author is known, so a mention may come before its person speaks.
  for (const each of messages)
    reading.add(discord ? { ...each, text: withoutDiscordMarkup(each.text, reading) } : each);
}

const spilt = (places: string): string =>
  `${places}: The cell after the text speaks of a time, and is not read. If it is part of the message, put the whole text in quotes.`;
const merged = (places: string): string =>
  `${places}: The text holds what looks like further rows. If a stray quote has joined them, remove it.`;
const unmoved = (files: string): string =>
  `${files}: The times are headed UTC or GMT, but lack a date that reads one way, so they are read as the team's. Write the dates like 2026-11-06.`;

/** A CSV or TSV file, DiscordChatExporter's among them. */
export const table: Source = {
  fits: (start, { name }) => findHeader(start) !== undefined || /\.[ct]sv$/i.test(name),
  async read(input, reading) {
    const text = await textOf(input);
    const header = findHeader(text);
    if (header) return readTable(text, header, input.name, reading);
    refuseNearHeader(text, input.name);
    throw new NoChat(`${input.name}:1: Found no messages. ${NEEDS_HEADER}`);
  },
};
