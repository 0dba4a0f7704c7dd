import { CsvError, type Options, parse } from "csv-parse/sync";
import { InputError, type Warn } from "../../agents/errors.js";
import { plain, quoted } from "../../ledger/index.js";
import { plural } from "../format.js";
import { type Chat, type Said, withFiles } from "./chat.js";
import { DISCORD_NOTICE, warnOfNameless, withoutDiscordMarkup } from "./discord.js";
import type { Namer } from "./namer.js";
import { isNotice } from "./notices.js";
import { readStamp } from "./stamp.js";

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
  files: "attachments",
};

export interface Header {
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
    .replace(/\(.*|[^\p{L}]/gu, "");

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
export const findHeader = (text: string): Header | undefined =>
  headersIn(text).find((header) => lacking(header).length === 0);

/** Says which column is missing, when a row names the other two. */
export function refuseNearHeader(text: string, file: string): void {
  const near = headersIn(text).find((header) => lacking(header).length === 1);
  if (!near) return;
  const [name] = lacking(near);
  throw new InputError(
    `${file}:${near.line + 1}: This header has no column for the ${name}. Name that column "${name}".`,
  );
}

/** The header and the rows below it, each with the line that it starts on. */
function rowsOf(text: string, header: Header, file: string, more?: Options): Row[] {
  const { line: above, delimiter } = header;
  const rows: Row[] = [];
  let line = above + 1;
  const on_record = (cells: string[], { lines }: { lines: number }): null => {
    rows.push({ line, cells });
    line = above + lines + 1;
    return null;
  };
  try {
    parse(text.split("\n").slice(above).join("\n"), {
      delimiter,
      relax_column_count: true,
      trim: !more,
      on_record,
      ...more,
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // People type quotes inside a cell. Only then is the parser lenient, since that would also hide a quote left open.
    if (error.code === "INVALID_OPENING_QUOTE" && !more) return rowsOf(text, header, file, { relax_quotes: true });
    throw new InputError(
      `${file}:${line}: A quote in this row is not closed where its cell ends. Put the whole cell in quotes, and double each quote inside it.`,
    );
  }
}

/** A CSV or TSV file, DiscordChatExporter's among them. */
export function readTable(text: string, header: Header, file: string, namer: Namer, warn: Warn): Chat {
  const { columns, delimiter } = header;
  const [head, ...rows] = rowsOf(text, header, file);
  const width = head?.cells.length ?? 0;
  const discord = header.cells.includes("authorid");
  const names = new Map<string | undefined, string>();
  const messages = rows.flatMap(({ line, cells }): Said[] => {
    const place = `${file}:${line}`;
    const cell = (column: number): string => cells[column]?.trim() ?? "";
    const last = cells.findLastIndex((each) => each.trim() !== "");
    if (
      cells.every((each) => /^[\s:-]*$/.test(each)) ||
      (keyOf(cell(columns.sender)) === header.cells[columns.sender] &&
        keyOf(cell(columns.text)) === header.cells[columns.text])
    )
      return [];
    if (last >= width || cells.length <= columns.text) {
      throw new InputError(
        `${place}: This row has ${plural(cells.length, "cell")}, and the header has ${width}. Put quotes around text that holds ${JSON.stringify(delimiter)} or a line break.`,
      );
    }
    const [sender, words] = [cell(columns.sender).replace(/#\d{4}$/, ""), cell(columns.text)];
    const files = discord
      ? cell(columns.files)
          .split(",")
          .map((url) => url.split("?", 1)[0]?.split("/").at(-1))
      : [];
    const said = withFiles(words, files).trim();
    if (said === "" || isNotice(words, sender) || (discord && DISCORD_NOTICE.test(words))) return [];
    if (sender === "") throw new InputError(`${place}: This row has no sender. Fill it in, or remove the row.`);

    const [date, time] = [cell(columns.date), cell(columns.time)];
    // A spreadsheet may keep midnight on a date, or repeat the date in the time.
    const stamp = readStamp(`${date.replace(/[ T]00:00(?::00)?$/, "")} ${time}`) ?? readStamp(time || date);
    if (!stamp || (date !== "" && time !== "" && "date" in stamp && stamp.date === undefined)) {
      const fix = [date, time].some((each) => SERIAL.test(each))
        ? "It is a spreadsheet's number. Format the column as a date or time, and save it again."
        : "Write it like 14:40 or 2026-11-06 14:40.";
      throw new InputError(`${place}: The time "${quoted(`${date} ${time}`.trim())}" is not understood. ${fix}`);
    }
    // A spreadsheet rounds a long id to 1.23E+17, which tells nobody apart.
    const id = /^(\w+)(?:\.0+)?$/.exec(cell(columns.id))?.[1];
    const from = namer.nameOf(id, sender);
    names.set(id, from);
    return [{ place, stamp, from, text: said }];
  });
  if (!discord) return { messages };
  const nameless = new Set<string>();
  const shown = messages.map((each) => ({ ...each, text: withoutDiscordMarkup(each.text, names, nameless) }));
  warnOfNameless(nameless, file, warn);
  return { messages: shown };
}
