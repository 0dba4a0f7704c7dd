import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AuditRow, Deed } from "../../../ledger/index.js";
import type { ChatView } from "../../live/chat-view.js";
import { useLoad } from "../load.js";
import type { Call } from "./connection.js";
import { fill, formatsIn, words } from "./language.js";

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
