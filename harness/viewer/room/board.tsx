import type { VNode } from "preact";
import type { ChatView } from "../../live/chat-view.js";
import type { BoardCase } from "../../report/data/board.js";
import { Badge } from "../parts.js";
import { LedgerBoard } from "../timeline/board.js";
import type { Draft } from "./draft.js";
import { fill, table, words } from "./language.js";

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
