import { type CaseLine, caseLinesIn, promisedTimes, readBlock } from "../../ledger/index.js";
import type { Scene, SceneMessage } from "../scene.js";
import { DAY, dateOf, type Wall, wallOf } from "../text/when.js";
import type { Desk } from "./desk.js";

/** A line of the ticket in force, with what it means. */
export interface Listed {
  line: CaseLine;
  due?: Wall;
  channel?: string;
  waiting: string | null;
}

export function wallAt({ time }: Pick<SceneMessage, "time">, { clock }: Scene): Wall {
  return wallOf(time.length > 5 ? time.slice(0, 10) : clock.date, time.slice(-5));
}

/** Places a bare time on its day, as the ledger does. */
function dueOf(promise: string, written: Wall): Wall | undefined {
  const time = promisedTimes(promise)[0]?.time;
  if (!time) return undefined;
  const date = /\d{4}-\d\d-\d\d/.exec(promise)?.[0];
  const due = wallOf(date ?? dateOf(written), time);
  return due + (date ? 0 : due - written < -DAY / 2 ? DAY : due - written > 20 * 60 ? -DAY : 0);
}

export function versionIn(text: string): number | undefined {
  const block = readBlock(text);
  return block && "version" in block ? block.version : undefined;
}

const isTicket = ({ agent, text }: SceneMessage): boolean => agent && versionIn(text) !== undefined;

/** The place in the chat of the message that posted the ticket in force, or -1. */
export function postedAt({ messages, ticket = "" }: Scene): number {
  const version = versionIn(ticket);
  return messages.findLastIndex((message) => isTicket(message) && versionIn(message.text) === version);
}

export const listedOf = (line: CaseLine, written: Wall, desk: Desk): Listed => ({
  line,
  due: dueOf(line.promise ?? "", written),
  channel: desk.channels.first(line.promise),
  waiting: desk.parties.first(line.waiting) ?? line.waiting,
});

export function listedIn(scene: Scene, desk: Desk): Map<string, Listed> {
  const written = wallAt(scene.messages[postedAt(scene)] ?? scene.clock, scene);
  return new Map((caseLinesIn(scene.ticket ?? "") ?? []).map((line) => [line.id, listedOf(line, written, desk)]));
}

/** Whether the ticket may rest on messages that the scene lacks. */
export function isPartial({ messages, unread }: Scene): boolean {
  const [spoken, ticket] = [messages.findIndex(({ number }) => number !== undefined), messages.findIndex(isTicket)];
  const first = versionIn(messages[ticket]?.text ?? "");
  return Boolean(unread) || messages[spoken]?.number !== 1 || ticket < spoken || first !== 1;
}
