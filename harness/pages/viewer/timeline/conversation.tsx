import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Badge, Cited } from "../../parts.js";
import type { Note, ScorePage } from "./reading.js";
import { Sign } from "./staves.js";

/** A message as it was typed. One with a ticket block keeps its columns. */
export function Turn({ text }: { text: string }): VNode {
  return (
    <div class={/\[BATON v\d/i.test(text) ? "said block" : "said"} dir="auto">
      <Cited text={text} />
    </div>
  );
}

function Judged({ checkpoints, anomalies }: Note): VNode {
  return (
    <>
      {checkpoints.map(({ name, passed, failures }) => (
        <div class="judged">
          <Badge word={passed ? "passed" : "failed"} /> {name}
          {failures.map(({ key, expected, actual }) => `. Expected ${key} ${expected}, got ${actual}`)}
        </div>
      ))}
      {anomalies.map(({ detail }) => (
        <div class="judged">
          <Badge word="anomaly" /> {detail}
        </div>
      ))}
    </>
  );
}

export function Conversation({ notes, total, at, seek }: ScorePage & { total: number }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const first = notes[0]?.index ?? 0;
  useLayoutEffect(() => {
    // scrollIntoView would move the page too.
    const box = list.current as HTMLOListElement;
    const line = box.querySelector<HTMLElement>("[aria-current]");
    if (line) box.scrollTop = line.offsetTop - Math.max(0, box.clientHeight - line.offsetHeight - 24);
  }, [at]);
  return (
    <section class="card" aria-label="The conversation">
      <ol class="chat" ref={list}>
        {notes.map((note) => (
          <li
            key={note.index}
            class={note.index > at ? "later" : undefined}
            aria-current={note.index === at ? "step" : undefined}
          >
            <button type="button" class="time" title="Go to this note" tabIndex={-1} onClick={() => seek(note.index)}>
              {note.time} {note.number && <small>#{note.number}</small>}
            </button>
            <b class={note.who.startsWith("@") ? "who agent" : "who"}>{note.who || "The run"}</b>
            <div>
              {note.text ? (
                <Turn text={note.text} />
              ) : (
                <span class="quiet">
                  <Sign {...note} />
                  {note.caption}
                </span>
              )}
              <Judged {...note} />
            </div>
          </li>
        ))}
      </ol>
      {notes.length < total && (
        <p class="filters quiet">
          Lines {first + 1}–{first + notes.length} of {total}.
          {first > 0 && (
            <button type="button" onClick={() => seek(first - 1)}>
              Earlier
            </button>
          )}
          {first + notes.length < total && (
            <button type="button" onClick={() => seek(first + notes.length)}>
              Later
            </button>
          )}
        </p>
      )}
    </section>
  );
}
