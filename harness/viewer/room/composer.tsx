import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type ChangeDraft, type Draft, withCommand, withNoteBack } from "./draft.js";
import { fill, table, words } from "./language.js";

const CHIPS: Record<keyof typeof words.chips, string> = {
  draft: table.requests.draft,
  review: table.requests.review,
  status: "@ledger status",
  "new handover": "@ledger new handover",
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
          <button type="button" class="chip" onClick={() => change((now) => withCommand(now, { text: CHIPS[chip] }))}>
            {words.chips[chip]}
          </button>
        ))}
      </div>
    </>
  );
}
