import type { ComponentChildren, VNode } from "preact";
import type { Board, BoardCase } from "../../report/data/board.js";
import { Badge } from "../parts.js";

function claimOf({ standing, holder, accepted, due, claimedAt }: BoardCase): string {
  if (standing === "unclaimed") return "Nobody has claimed it.";
  if (standing === "valid") return `${holder} claimed it at ${claimedAt}${due ? `, for ${due}` : ""}.`;
  const now = due ? `it is now due at ${due}` : "it has no due time now";
  return `${holder} accepted ${accepted ?? "no set time"}, but ${now}. ${holder} must claim it again.`;
}

/** The ledger at one moment. `more` adds to each case. */
export function LedgerBoard({ board, more }: { board: Board; more?: (held: BoardCase) => ComponentChildren }): VNode {
  const { version, complete, cases } = board;
  return (
    <section class="card board" aria-label="The ledger">
      <h2>
        The ledger <span class="quiet">{version > 0 ? `ticket v${version}` : "no ticket yet"}</span>
        {version > 0 && <Badge word={complete ? "complete" : "not complete"} />}
      </h2>
      {version === 0 && (
        <p class="quiet">
          @baton drafts a ticket from the chat, and the ledger records it. The handover is complete when a person has
          claimed each case, at its present due time.
        </p>
      )}
      {version > 0 && cases.length === 0 && <p class="quiet">No case is open.</p>}
      <ul>
        {cases.map((held) => (
          <li key={held.id} class={`case ${held.standing}`} data-case={held.id}>
            <div class="title">
              <b>{held.id}</b>
              {held.urgent && <Badge word="urgent" />}
              <Badge word={held.standing === "valid" ? "claimed" : held.standing} />
            </div>
            <div class="quiet">
              {[held.promise ?? "no promise", held.waiting && `waiting on ${held.waiting}`].filter(Boolean).join(" · ")}
            </div>
            <div>{claimOf(held)}</div>
            {more?.(held)}
          </li>
        ))}
      </ul>
    </section>
  );
}
