import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AuditRow, Deed, OpenFinding } from "../../../ledger/index.js";
import type { BoardCase } from "../../measure/report/data/board.js";
import type { ChatView } from "../../serve/live/chat-view.js";
import { Problem, useLoad } from "../load.js";
import { Badge } from "../parts.js";
import { LedgerBoard } from "../viewer/timeline/board.js";
import type { Command } from "./composer.js";
import { type Call, fill, formatsIn, table, words } from "./connection.js";

type Action = keyof typeof words.actions;

function timeLeft(due: string, minutes: number): string {
  const whole = Math.abs(minutes);
  const span = fill(whole < 60 ? words.minutes : words.hours, { hours: Math.floor(whole / 60), minutes: whole % 60 });
  return fill(minutes < 0 ? words.overdue : words.time_left, { due, span });
}

function commandFor(action: Action, rest: string): Command {
  const text = `@ledger ${table.commands[action][0]}${rest && ` ${rest}`}`;
  return { text, hint: words.actions[action].hint, fromBoard: true };
}

/** A button only writes its command. Sending it is the person's own act, and a claim names the version that they saw. */
export function RoomBoard({ view, write }: { view: ChatView; write(command: Command): void }): VNode {
  const { board, dropped, you, minutesLeft, lastHolders } = view;
  const [filter, setFilter] = useState<keyof typeof words.filters>("all");
  const button = (action: Action, id: string, rest = id): VNode => (
    <button
      type="button"
      class={action === "claim" ? "primary" : undefined}
      aria-label={`${words.actions[action].label} ${id}`.trim()}
      onClick={() => write(commandFor(action, rest))}
    >
      {words.actions[action].label}…
    </button>
  );
  const onCase = ({ id, due, standing, holder, omitted, proposed, owed }: BoardCase): VNode => {
    const [minutes, mine, last] = [minutesLeft[id], holder === you.name, lastHolders[id]];
    return (
      <>
        {due && minutes !== undefined ? <b>{timeLeft(due, minutes)}</b> : owed > 0 && <b>{words.no_due}</b>}
        {!holder && last && <div class="quiet">{fill(words.was_held, { holder: last })}</div>}
        <div class="actions">
          {(standing === "unclaimed" || (standing === "stale" && mine)) &&
            button("claim", id, `${id} v${board.version}`)}
          {omitted && button("keep", id)}
          {holder && owed > 0 && button("done", id)}
          {holder && (mine || you.role === "lead") && button("release", id)}
          {button("move", id, `${id} ${proposed ?? ""}`)}
          {button("close", id)}
        </div>
      </>
    );
  };
  const onFinding = ({ case: id, number }: OpenFinding): VNode => (
    <div class="actions">
      {!board.cases.some((open) => open.id === id) && button("add", id, `${id} `)}
      {button("dismiss", id, `${id} ${number}`)}
    </div>
  );
  const flagged = (id: string, promise: string | null, badge: string, why: string, ...actions: VNode[]): VNode => (
    <li key={id} class="case flagged">
      <div class="title">
        <b>{id}</b>
        <Badge word="warning" label={badge} />
      </div>
      <div class="quiet">{promise ?? words.no_promise}</div>
      {why}
      <div class="actions">{actions}</div>
    </li>
  );
  const filters = {
    all: () => true,
    mine: ({ holder }: BoardCase) => holder === you.name,
    unclaimed: ({ standing }: BoardCase) => standing !== "valid",
  };
  // A phone shows two cases at a time, so the next thing due is on top.
  const left = ({ id }: BoardCase): number => minutesLeft[id] ?? Number.MAX_SAFE_INTEGER;
  const cases = board.cases
    .filter(filters[filter])
    .sort((a, b) => left(a) - left(b) || Number(b.omitted) - Number(a.omitted));
  const additions = { onCase, onFinding, onReview: button("waive review", ""), cases };
  return (
    <>
      <LedgerBoard board={board} words={words} warned={dropped.length > 0} {...additions}>
        {dropped.length + board.relisted.length > 0 && (
          <ul aria-label={words.dropped}>
            {dropped.map(({ id, promise, holder, version }) => {
              const why = `${fill(words.dropped_in, { version })} ${holder ? fill(words.was_held, { holder }) : ""}`;
              return flagged(id, promise, words.dropped, why, button("add", id, `${id} ${promise ?? "-"}`));
            })}
            {board.relisted.map(({ id, promise }) =>
              flagged(id, promise, words.states.changed, words.relisted, button("close", id), button("keep", id)),
            )}
          </ul>
        )}
        {board.cases.length > 1 && (
          <div class="chips">
            {(Object.keys(filters) as (typeof filter)[]).map((name) => (
              <button type="button" class="chip" aria-pressed={name === filter} onClick={() => setFilter(name)}>
                {words.filters[name]} {board.cases.filter(filters[name]).length}
              </button>
            ))}
          </div>
        )}
      </LedgerBoard>
      <button type="button" class="wide" onClick={() => write(commandFor("add", "NEW "))}>
        {words.add_case}
      </button>
    </>
  );
}

const AUDIT_RETRY_MS = 3000;

/** Each promise of each case, who accepted it and when, and how the case left. */
export function Audit({ view: { room, zone, cursor }, call }: { view: ChatView; call: Call }): VNode {
  const { audit } = words;
  const [all, setAll] = useState(false);
  const load = async (): Promise<AuditRow[]> => (await (await call("/audit", { all })).json()).rows;
  const [failed, setFailed] = useState(false);
  const { value: rows, error } = useLoad(String(all), load, {
    version: cursor,
    every: (_, failure) => failure && AUDIT_RETRY_MS,
  });
  const { both } = formatsIn(zone);
  const told = (sentence: string, deed: Deed | null): string => fill(sentence, { ...deed, at: both(deed?.at ?? 0) });

  const download = async (): Promise<void> => {
    try {
      // A plain link could not carry the person's pass.
      const href = URL.createObjectURL(await (await call("/audit.csv", { all })).blob());
      Object.assign(document.createElement("a"), { href, download: `${room}-audit.csv` }).click();
      setFailed(false);
    } catch {
      setFailed(true);
    }
  };
  return (
    <section aria-label={audit.title}>
      <div class="actions">
        <button type="button" onClick={download}>
          {audit.download}
        </button>
        <button type="button" class="chip" aria-pressed={all} onClick={() => setAll(!all)}>
          {audit.all}
        </button>
      </div>
      <Problem error={failed ? new Error(audit.not_downloaded) : error && new Error(audit.not_loaded)} />
      {!rows?.length && !error && <p class="quiet">{rows ? audit.empty : words.loading}</p>}
      <ul>
        {rows?.map((row, at) => {
          const { case: id, promise, due, listed, accepted, staleAt, released, kept, findings, fate, left } = row;
          const endsCase = rows[at + 1]?.case !== id || rows[at + 1]?.left?.version !== left?.version;
          return (
            <li class="case valid">
              <b>{id}</b> {promise ?? words.no_promise}
              {due !== null && ` · ${fill(audit.due, { due: both(due) })}`}
              {fate !== "not_listed" && <div class="quiet">{told(audit.listed, listed)}</div>}
              {fate !== "not_listed" && <div>{accepted ? told(audit.accepted, accepted) : audit.never_accepted}</div>}
              {staleAt !== null && <div>{fill(audit.stale, { at: both(staleAt) })}</div>}
              {released && <div>{told(audit.released[released.how], released)}</div>}
              {kept && <div>{told(kept.inTime ? audit.kept : audit.kept_late, kept)}</div>}
              {findings.map(({ version, why, ended }) => (
                <div>
                  {fill(audit.finding, { version, why })} {ended && told(audit[ended.how], ended)}
                </div>
              ))}
              {row.waivers.map((waiver) => (
                <div>{told(audit.waived, waiver)}</div>
              ))}
              {endsCase && <b>{told(audit.fates[fate], left)}</b>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
