import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useListener } from "../load.js";
import { fill, table, words } from "./connection.js";

/** A command as a button wrote it, and what to do with it. */
export interface Command {
  text: string;
  hint?: string | undefined;
  fromBoard?: boolean;
}

/** All that a person has typed and the room has not confirmed. The browser keeps it across a reload. */
export interface Draft {
  text: string;
  /** Notes that a button's command took the place of. A button brings the last one back. */
  kept: string[];
  written?: Command | undefined;
  /** The send that may or may not have arrived. The same text goes again under the same key, so it is stored once. */
  pending?: { key: string; text: string } | undefined;
}

const isTyped = ({ text, written }: Draft): boolean => text.trim() !== "" && text !== written?.text;

/** A second claim on the same version joins the first, so that several cases are claimed at once. */
function joined({ text, written: before }: Draft, written: Command): Command {
  const claim = /^(@ledger \S+ )(.+)( v\d+)$/;
  const [, start, ids = "", version] = claim.exec(text) ?? [];
  const [, same, id = "", sameVersion] = claim.exec(written.text) ?? [];
  if (!start || text !== before?.text || start !== same || version !== sameVersion) return written;
  return { ...written, text: start + [...new Set([...ids.split(" "), id])].join(" ") + version };
}

export function withCommand(draft: Draft, command: Command): Draft {
  // A new object moves the focus, also when the same button is tapped again.
  const written = { ...joined(draft, command) };
  return { ...draft, text: written.text, written, kept: isTyped(draft) ? [...draft.kept, draft.text] : draft.kept };
}

/** Brings the last note back. Whatever was typed in its place is kept in turn. */
function withNoteBack(draft: Draft): Draft {
  const kept = [...(isTyped(draft) ? [draft.text] : []), ...draft.kept.slice(0, -1)];
  return { ...draft, text: draft.kept.at(-1) ?? "", written: undefined, kept };
}

export function withPending(draft: Draft): Draft {
  if (draft.pending?.text.trim() === draft.text.trim()) return draft;
  // `randomUUID` is missing from a page that came over plain HTTP.
  return { ...draft, pending: { key: crypto.getRandomValues(new Uint32Array(4)).join("-"), text: draft.text } };
}

/** The room has the send with this key. What was typed after it stays. */
export function withArrived(draft: Draft, key: string): Draft {
  const { pending, text, kept } = draft;
  if (pending?.key !== key) return draft;
  const sent = pending.text.trim();
  const rest = text.trimStart().startsWith(sent) ? text.trimStart().slice(sent.length).trimStart() : text;
  // A button may have set the text aside while it was on its way.
  const others = kept.filter((note) => note !== pending.text);
  // A note that was set aside stays there, since a second tap on Send would post it half written.
  return { ...draft, text: rest, kept: others, pending: undefined, written: undefined };
}

function stored(name: string): Draft {
  try {
    return { text: "", kept: [], ...JSON.parse(localStorage.getItem(name) ?? "{}") };
  } catch {
    return { text: "", kept: [] };
  }
}

/** A change is applied at once and gives the new draft, so that a key is saved before its send begins. */
export type ChangeDraft = (change: (draft: Draft) => Draft) => Draft;

export function useDraft(room: string, person: string): [Draft, ChangeDraft] {
  const name = JSON.stringify(["baton-draft", 1, room, person]);
  const [latest] = useState(() => ({ draft: stored(name) }));
  const [, show] = useState(latest.draft);
  // Two tabs of one person share the draft, so that neither erases what was typed in the other.
  useListener("storage", ({ key }) => {
    if (key !== name) return;
    latest.draft = stored(name);
    show(latest.draft);
  });
  const change: ChangeDraft = (next) => {
    const before = JSON.stringify(latest.draft);
    latest.draft = next(latest.draft);
    if (JSON.stringify(latest.draft) === before) return latest.draft;
    show(latest.draft);
    try {
      localStorage.setItem(name, JSON.stringify(latest.draft));
    } catch {
      // A browser that stores nothing still has the draft until the page is closed.
    }
    return latest.draft;
  };
  return [latest.draft, change];
}

const CHIPS: Record<keyof typeof words.chips, Command> = {
  draft: { text: table.requests.draft },
  review: { text: table.requests.review },
  status: { text: "@ledger status" },
  "new handover": { text: "@ledger new handover", hint: words.new_handover },
};

interface ComposerProps {
  name: string;
  draft: Draft;
  change: ChangeDraft;
  busy: boolean;
  send(): void;
}

export function Composer({ name, draft: { text, kept, written, pending }, change, busy, send }: ComposerProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  // A command that needs no more words goes to the button, so that a phone's keyboard stays shut.
  useLayoutEffect(() => {
    if (written) (written.text.endsWith(" ") ? box : button).current?.focus();
  }, [written]);
  const submit = (event: Event): void => {
    event.preventDefault();
    send();
  };
  const label = pending?.text === text ? words.send_again : words.send;
  return (
    <>
      {kept.length > 0 && (
        <div class="kept">
          <span class="quiet">{fill(words.note_kept, { text: kept.at(-1) })}</span>
          <button type="button" onClick={() => change(withNoteBack)}>
            {words.back_to_note}
          </button>
        </div>
      )}
      {written?.hint && text.startsWith("@ledger") && <p class="quiet">{written.hint}</p>}
      <form onSubmit={submit}>
        <textarea
          ref={box}
          rows={2}
          enterkeyhint="send"
          aria-label={words.message}
          placeholder={fill(words.placeholder, { name })}
          value={text}
          onInput={({ currentTarget }) => change((now) => ({ ...now, text: currentTarget.value }))}
          onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
        />
        <button ref={button} type="submit" class="primary" aria-disabled={busy}>
          {busy ? words.sending : label}
        </button>
      </form>
      <div class="chips">
        {(Object.keys(CHIPS) as (keyof typeof CHIPS)[]).map((chip) => (
          <button type="button" class="chip" onClick={() => change((now) => withCommand(now, CHIPS[chip]))}>
            {words.chips[chip]}
          </button>
        ))}
      </div>
    </>
  );
}
