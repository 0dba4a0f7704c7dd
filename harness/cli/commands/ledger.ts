import { type Command, Option } from "commander";
import { InputError } from "../../../agents/errors.js";
import {
  addDays,
  auditOf,
  CASE_ID,
  type Clock,
  instantOf,
  isDate,
  type Ledger,
  localAt,
  pastOf,
  respond,
} from "../../../ledger/index.js";
import { jsonText } from "../../files.js";
import { boardOf } from "../../measure/report/data/board.js";
import { auditCsv, auditPieces } from "../../measure/report/text/audit.js";
import { printable, toTerminal } from "../../measure/report/text/pieces.js";
import { findRoom, ledgerOf, type StoredRoom } from "../../serve/live/room-store.js";
import { DEFAULT_STORE, type Store, withStore } from "../../serve/store/store.js";
import { command, named, STORE } from "../flags.js";
import { io, say } from "../terminal.js";
import type { StoreFlags } from "./room.js";

type Flags = StoreFlags & { json?: boolean };

/** Gives `use` a room's ledger as the store has it. */
function withLedger(flags: Flags, use: (ledger: Ledger, room: StoredRoom & Clock) => void): Promise<void> {
  const read = (store: Store): void => {
    const room = findRoom(store, flags.room);
    use(ledgerOf(store, room.room), { ...room, now: store.now() });
  };
  return withStore(flags.store ?? DEFAULT_STORE, read, true);
}

function sayAnswer(ledger: Ledger, command: string, room: StoredRoom & Clock): void {
  const heard = { text: `@ledger ${command}`, from: { id: "", name: "", kind: "human" }, addressed: true } as const;
  say(respond(ledger, heard, { ...room, drafter: "none" }).reply ?? "");
}

const printJson = ({ room }: StoredRoom, value: object): void =>
  void io().stdout.write(jsonText({ format: 1, room, ...value }));

/** `baton ledger status`: the ledger's own answer, from the store. */
function statusCommand(flags: Flags): Promise<void> {
  return withLedger(flags, (ledger, room) =>
    flags.json ? printJson(room, boardOf(ledger, room)) : sayAnswer(ledger, "status", room),
  );
}

/** `baton ledger history`, of one case or of all. */
export function historyCommand(written: string | undefined, flags: Flags): Promise<void> {
  const id = written?.replace(/^#/, "").toUpperCase();
  if (id !== undefined && !CASE_ID.test(id))
    throw new InputError("A case id is letters, digits and hyphens, like SR-1077.");
  return withLedger(flags, (ledger, room) => {
    if (!flags.json) return sayAnswer(ledger, `history ${id ?? ""}`, room);
    const claims = pastOf(ledger).filter((event) => event.type === "CaseClaimed" && (!id || event.case === id));
    printJson(room, { case: id, claims });
  });
}

/** The instant of `--since`, on the desk's clock. A time alone is the last time that the clock showed it. */
export function sinceOf(when: string, { now, zone }: Clock): number {
  if (/^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/.test(when) && Date.parse(when)) return Date.parse(when);
  const [, date, written] = /^(\d{4}-\d\d-\d\d)?(?:(?:^|[ T])((?:[01]?\d|2[0-3]):[0-5]\d))?$/.exec(when.trim()) ?? [];
  if (date ? !isDate(date) : !written)
    throw new InputError(`--since is not a time. Write it like 14:00, 2026-11-06 or "2026-11-06 14:00".`);
  const time = (written ?? "00:00").padStart(5, "0");
  const today = localAt(now, zone);
  const day = date ?? addDays(today.date, time > today.time ? -1 : 0);
  const since = instantOf({ date: day, time }, { now: Number.NEGATIVE_INFINITY, zone });
  if (since === undefined)
    throw new InputError(`The clocks in ${zone} skip ${time} on ${day}. Give --since another time.`);
  if (since > now) throw new InputError(`--since is in the future: it is ${today.date} ${today.time} in ${zone}.`);
  return since;
}

/** `baton ledger report`: the audit of every case that was open at `--since` or later. */
export function reportCommand(flags: Flags & { since?: string; csv?: boolean }): Promise<void> {
  return withLedger(flags, (ledger, room) => {
    const { zone } = room;
    const rows = auditOf(pastOf(ledger), flags.since === undefined ? undefined : sinceOf(flags.since, room));
    if (flags.json) return printJson(room, { zone, rows });
    const text = flags.csv
      ? auditCsv(rows, zone).split("\r\n").map(printable).join("\r\n")
      : toTerminal(auditPieces(rows, zone));
    io().stdout.write(text);
  });
}

export function declare(program: Command): void {
  const ledger = named(program, "ledger", "ledger history SR-1077").helpCommand(false);
  const reading = (usage: string, description: string, example: string): Command =>
    command(ledger, usage, description, example)
      .option(...STORE)
      .option("--room <name>", "needed when the store has several")
      .option("--json", "print one JSON object");
  reading("status", "Show each open case and its holder", "ledger status").action(statusCommand);
  reading("history [case]", "Show who accepted which promise, and when", "ledger history SR-1077").action(
    historyCommand,
  );
  reading("report", "List every case, its promises and claims, and how it left", "ledger report --since 14:00")
    .option("--since <when>", 'only cases open then or later: 14:00, 2026-11-06 or "2026-11-06 14:00"')
    .addOption(new Option("--csv", "print CSV for a spreadsheet").conflicts("json"))
    .action(reportCommand);
}
