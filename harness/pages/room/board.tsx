import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AuditRow, Deed } from "../../../ledger/index.js";
import type { BoardCase } from "../../measure/report/data/board.js";
import type { ChatView } from "../../serve/live/chat-view.js";
import { useLoad } from "../load.js";
import { Badge } from "../parts.js";
import { LedgerBoard } from "../viewer/timeline/board.js";
import type { Draft } from "./composer.js";
import { type Call, fill, formatsIn, table, words } from "./connection.js";

type Action = keyof typeof words.actions;

function timeLeft(due: string, minutes: number): string {
  const whole = Math.abs(minutes);
  const span = fill(whole < 60 ? words.minutes : words.hours, { hours: Math.floor(whole / 60), minutes: whole % 60 });
  return fill(minutes < 0 ? words.overdue : words.time_left, { due, span });
}

/** A button only writes its command. Sending it is the person's own act, and a claim names the version that they saw. */
export function RoomBoard({
  view,
  write,
}: {
  view: ChatView;
  write(command: NonNullable<Draft["written"]>): void;
}): VNode {
  const { board, dropped, you, minutesLeft } = view;
  const start = (action: Action, rest: string): void => {
    const text = `@ledger ${table.commands[action][0] ?? action} ${rest}`;
    write({ text, hint: words.actions[action].hint, fromBoard: true });
  };
  const button = (action: Action, id: string, rest = id): VNode => (
    <button
      type="button"
      class={action === "claim" ? "primary" : undefined}
      aria-label={`${words.actions[action].label} ${id}`}
      onClick={() => start(action, rest)}
    >
      {words.actions[action].label}…
    </button>
  );

  const onCase = ({ id, due, standing, holder, omitted }: BoardCase): VNode => {
    const minutes = minutesLeft[id];
    const mine = holder === you.name;
    return (
      <>
        {due && minutes !== undefined && <b>{timeLeft(due, minutes)}</b>}
        <div class="actions">
          {(standing === "unclaimed" || (standing === "stale" && mine)) &&
            button("claim", id, `${id} v${board.version}`)}
          {omitted && button("keep", id)}
          {holder && (mine || you.role === "lead") && button("release", id)}
          {button("move", id, `${id} `)}
          {button("close", id)}
        </div>
      </>
    );
  };
  const onFinding = (id: string): VNode => (
    <div class="actions">
      {!board.cases.some((open) => open.id === id) && button("add", id, `${id} `)}
      {button("dismiss", id)}
    </div>
  );
  return (
    <>
      <LedgerBoard board={board} words={words} warned={dropped.length > 0} onCase={onCase} onFinding={onFinding}>
        {dropped.length > 0 && (
          <ul aria-label={words.dropped}>
            {dropped.map(({ id, promise, holder, version }) => (
              <li key={id} class="case flagged">
                <div class="title">
                  <b>{id}</b>
                  <Badge word="warning" label={words.dropped} />
                </div>
                <div class="quiet">{promise ?? words.no_promise}</div>
                {fill(words.dropped_in, { version })} {holder && fill(words.was_held, { holder })}
                <div class="actions">{button("add", id, `${id} ${promise ?? "-"}`)}</div>
              </li>
            ))}
          </ul>
        )}
      </LedgerBoard>
      <button type="button" class="wide" onClick={() => start("add", "NEW ")}>
        {words.add_case}
      </button>
    </>
  );
}

/** Each promise of each case, who accepted it and when, and how the case left. */
export function Audit({ view: { room, zone, cursor }, call }: { view: ChatView; call: Call }): VNode {
  const { audit } = words;
  const [all, setAll] = useState(false);
  const load = async (): Promise<AuditRow[]> => (await (await call("/audit", { all })).json()).rows;
  const { value: rows } = useLoad(String(all), load, { version: cursor });
  const { both } = formatsIn(zone);
  const told = (sentence: string, deed: Deed | null): string => fill(sentence, { ...deed, at: both(deed?.at ?? 0) });

  const download = async (): Promise<void> => {
    // A plain link could not carry the person's pass.
    const href = URL.createObjectURL(await (await call("/audit.csv", { all })).blob());
    Object.assign(document.createElement("a"), { href, download: `${room}-audit.csv` }).click();
  };
  return (
    <section aria-label={audit.title}>
      <div class="actions">
        <button type="button" onClick={() => download().catch(() => {})}>
          {audit.download}
        </button>
        <button type="button" class="chip" aria-pressed={all} onClick={() => setAll(!all)}>
          {audit.all}
        </button>
      </div>
      {!rows?.length && <p class="quiet">{rows ? audit.empty : words.loading}</p>}
      <ul>
        {rows?.map(({ case: id, promise, due, listed, accepted, staleAt, released, fate, left }, at) => (
          <li class="case valid">
            <b>{id}</b> {promise ?? words.no_promise}
            {due !== null && ` · ${fill(audit.due, { due: both(due) })}`}
            <div class="quiet">{told(audit.listed, listed)}</div>
            <div>{accepted ? told(audit.accepted, accepted) : audit.never_accepted}</div>
            {staleAt !== null && <div>{fill(audit.stale, { at: both(staleAt) })}</div>}
            {released && <div>{told(audit.released, released)}</div>}
            {(rows[at + 1]?.case !== id || rows[at + 1]?.left?.version !== left?.version) && (
              <b>{told(audit.fates[fate], left)}</b>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
