import type { ComponentChildren, VNode } from "preact";
import type { OpenFinding } from "../../../../ledger/index.js";
import { enPage, type PageWords } from "../../../../ledger/languages/en-page.js";
import { fill } from "../../../../ledger/languages/index.js";
import type { Board, BoardCase } from "../../../measure/report/data/board.js";
import { Badge, Cited } from "../../parts.js";

function claimOf({ standing, holder, accepted, due, claimedAt }: BoardCase, words: PageWords): string {
  const sentences = {
    unclaimed: words.unclaimed,
    valid: due ? words.claimed_for : words.claimed,
    stale: due ? words.stale : words.stale_untimed,
  };
  const values = { holder: holder ?? "", at: claimedAt ?? "", due: due ?? "", accepted: accepted ?? words.no_time };
  return fill(sentences[standing], values);
}

interface BoardProps {
  board: Board;
  words?: PageWords;
  /** Something else on the board needs a person's look. */
  warned?: boolean;
}

/** A board is never plain green while anything on it needs a look, even where no rule holds the handover up. */
export function BoardState({ board, words = enPage, warned }: BoardProps): VNode | null {
  const { complete, review, findings, cases } = board;
  const doubt = warned || findings.length > 0 || cases.some(({ overdue }) => overdue);
  const settled = doubt ? "warning" : review === "reviewed" ? "complete" : "unreviewed";
  const state = complete ? settled : "not complete";
  return board.version > 0 ? (
    <Badge word={state === "unreviewed" ? "warning" : state} label={words.states[state]} />
  ) : null;
}

interface Additions {
  /** What comes before the cases. */
  children?: ComponentChildren;
  onCase?(held: BoardCase): ComponentChildren;
  onFinding?(finding: OpenFinding): ComponentChildren;
  onReview?: ComponentChildren;
  /** The cases to show, in their order. */
  cases?: readonly BoardCase[];
}

/** The ledger at one moment. */
export function LedgerBoard(props: BoardProps & Additions): VNode {
  const { board, words = enPage, cases = board.cases, children, onCase, onFinding, onReview } = props;
  const { version, findings } = board;
  const kinds: Partial<Record<string, string>> = words.kinds;
  const badge = (state: keyof PageWords["states"]): VNode => <Badge word={state} label={words.states[state]} />;
  return (
    <section class="card board" aria-label={words.ledger}>
      <h2>
        {words.ledger} <span class="quiet">{version > 0 ? fill(words.ticket, { version }) : words.no_ticket}</span>
        <BoardState {...props} />
      </h2>
      {version === 0 && <p class="quiet">{words.how_it_works}</p>}
      {version > 0 && board.review !== "reviewed" && (
        <p class="notice warn">
          {words.review[board.review]} {board.review !== "none" && board.review !== "waived" && onReview}
        </p>
      )}
      {findings.length > 0 && (
        <ul aria-label={words.findings}>
          {findings.map((finding) => (
            <li class="case flagged">
              <div class="title">
                <b>{finding.case}</b>
                <Badge word="warning" label={kinds[finding.kind ?? ""] ?? words.findings} />
                <span class="quiet">{fill(words.found_in, { version: finding.version })}</span>
              </div>
              <div dir="auto">
                <Cited text={finding.why} />
              </div>
              {onFinding?.(finding)}
            </li>
          ))}
        </ul>
      )}
      {children}
      {version > 0 && board.cases.length === 0 && <p class="quiet">{words.no_case}</p>}
      <ul>
        {cases.map((held) => (
          <li key={held.id} class={`case ${held.omitted ? "flagged" : held.standing}`} data-case={held.id}>
            <div class="title">
              <b>{held.id}</b>
              {held.omitted && (
                <Badge word="warning" label={held.proposed ? words.states.changed : words.states.omitted} />
              )}
              {held.urgent && badge("urgent")}
              {held.overdue && <Badge word="urgent" label={words.states.overdue} />}
              {badge(held.standing === "valid" ? "claimed" : held.standing)}
            </div>
            <div class="quiet" dir="auto">
              {held.promise ?? words.no_promise}
              {held.waiting && ` · ${fill(words.waiting, { party: held.waiting })}`}
            </div>
            <div>
              {claimOf(held, words)}
              {!held.holder && held.owner && ` ${fill(words.owner, { owner: held.owner })}`}
            </div>
            {held.omitted && (
              <p class="notice warn">
                {held.proposed ? fill(words.proposed, { promise: held.proposed }) : words.omitted}
              </p>
            )}
            {onCase?.(held)}
          </li>
        ))}
      </ul>
    </section>
  );
}
