import { instantOf, isProvisional, LANGUAGES } from "../../ledger/index.js";
import type { DrafterOutput } from "../output.js";
import type { Scene } from "../scene.js";
import { DAY, dateOf, show, timeOf, type Wall } from "../text/when.js";
import { anyOf } from "../text/words.js";
import type { HeardCase } from "./cases.js";
import type { Reading } from "./reading.js";
import { CLOSED, MOVED } from "./words.js";

const TICKET = anyOf("ticket|handover|version|(?:re-?)?(?:draft|issue)|update|phiếu|bàn giao|cập nhật");
const ORDER = anyOf(
  "write|make|post|prepare|create|(?:re-?)?(?:draft|issue)|you update|new (?:ticket|version)|viết|soạn|lập",
);
const QUESTION = anyOf(`^(?:@baton\\W*)?(?:who|what|when|where|which|why|how)|(?:tell|remind) me
  mấy giờ|khi nào|lúc nào|bao giờ|ai (?:đang )?(?:giữ|nhận)|chờ ai|thế nào`);

/** A claim or a thank-you is no reason for a new version. */
function wantsTicket(text: string): boolean {
  if (QUESTION.test(text)) return false;
  if (text.includes("?")) return ORDER.test(text);
  return [TICKET, ORDER, MOVED, CLOSED, /^@baton\W*(?:please|go)?\W{0,3}$/i].some((words) => words.test(text));
}

function dueOf(due: Wall, now: Wall, zone: string): string {
  // The ledger refuses a time that daylight saving skips, and moves a far bare time to another day.
  const exists = instantOf({ date: dateOf(due), time: timeOf(due) }, { now: 0, zone }) !== undefined;
  const at = exists ? due : due + 60;
  return Math.abs(at - now) < DAY / 2 - 60 ? show(at, now) : `${dateOf(at)} ${timeOf(at)}`;
}

function lineOf(each: HeardCase, { now, ticket }: Reading, { language, clock }: Scene): DrafterOutput["cases"][number] {
  const { id, due, channel, source } = each;
  const listed = ticket.get(id);
  const how = LANGUAGES[language].channels[channel?.name ?? "update"];
  const untimed = channel || isProvisional(id) ? how : "-";
  const promise = due === undefined ? untimed : `${how} ${dueOf(due, now, clock.zone)}`;
  return {
    id,
    // What the chat has not touched stays as it was written, above all by a person.
    promise: listed && !source ? (listed.promise ?? "-") : promise,
    waiting: (listed && !each.waitingMoved ? listed.waiting : each.waiting)?.replace(/[@[\]]/g, "") || "-",
    owner: each.owner ?? listed?.owner ?? "?",
    source: source ? `${source.from} ${source.time}` : (listed?.source ?? "-"),
  };
}

function answerOf(each: HeardCase, reading: Reading, scene: Scene): string {
  const { answers } = LANGUAGES[scene.language];
  if (each.closed) return `${each.id} ${answers.closed}.`;
  const { promise, waiting, owner } = lineOf(each, reading, scene);
  const parts = [
    promise === "-" ? answers.no_time : `${answers.promised} ${promise}`,
    waiting !== "-" && `${answers.waiting} ${waiting}`,
    owner !== "?" && `${answers.taken} ${owner}`,
  ];
  return `${each.id}: ${parts.filter(Boolean).join("; ")}.`;
}

export function draft(reading: Reading, scene: Scene): DrafterOutput {
  const { text } = scene.request;
  const open = [...reading.cases.values()].filter(({ closed }) => !closed);
  if (reading.told || wantsTicket(text)) {
    return { action: "ticket", cases: open.map((each) => lineOf(each, reading, scene)), message: "" };
  }
  const named = reading.subjects.named(text).flatMap((id) => reading.cases.get(id) ?? []);
  const answers = (named.length > 0 ? named : open).map((each) => answerOf(each, reading, scene));
  const nothing = LANGUAGES[scene.language].answers.nothing_open;
  return { action: "answer", cases: [], message: answers.join("\n") || nothing };
}
