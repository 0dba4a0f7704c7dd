import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChatLine } from "../../author/label/chat.js";
import type { LabelView } from "../../author/label/view.js";
import { Badge } from "../parts.js";
import type { Row } from "./table.js";

/** An answer seldom repeats the id, so a folded chat keeps this many messages after each of the case's. */
const FOLLOWING = 2;

interface Props {
  chat: ChatLine[];
  selected: Row;
  /** The place to scroll to. */
  current: number | undefined;
  folded: boolean;
  unfold(): void;
}

/** Sets off the words that name the case, and the clock times. */
function marked({ text, ids }: ChatLine, id: string, others: string[]): ComponentChildren {
  const names = ids.filter((word) => id.replaceAll("-", "").endsWith(word.replaceAll("-", "")));
  return text.split(/(\d{1,2}[:h]\d\d(?:[ap]m?)?|[\p{L}\d]+(?:-[\p{L}\d]+)*)/iu).map((part) => {
    if ([...names, ...others].includes(part.toUpperCase())) return <mark>{part}</mark>;
    return /^\d{1,2}(?:[:h]\d\d|[ap]m?$)/i.test(part) ? <b>{part}</b> : part;
  });
}

export function Chat({ chat, selected: { id, names = [], about }, current, folded, unfold }: Props): VNode {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [element, line] = [pane.current as HTMLElement, pane.current?.querySelector<HTMLElement>(".current")];
    element.scrollTop = line ? line.offsetTop - element.clientHeight * 0.6 : element.scrollHeight;
  }, [id, current, folded]);

  const hits = new Set(about);
  const near = new Set(about.flatMap((place) => Array.from({ length: FOLLOWING + 1 }, (_, after) => place + after)));
  const shown = [...chat.keys()].filter((place) => !folded || hits.size === 0 || near.has(place));
  const gap = (count: number): ComponentChildren =>
    count > 0 && (
      <li class="gap">
        <button type="button" tabIndex={-1} onClick={unfold}>
          {count} more
        </button>
      </li>
    );
  return (
    <section class="chat" aria-label="Chat" ref={pane}>
      <ol>
        {shown.map((place, at) => {
          const [line, above] = [chat[place] as ChatLine, shown[at - 1] ?? -1];
          const classes = [hits.has(place) && "hit", place === current && "current", line.agent && "agent"];
          return [
            gap(place - above - 1),
            line.date !== chat[above]?.date && <li class="day">{line.date}</li>,
            <li class={`line ${classes.filter(Boolean).join(" ")}`}>
              <time>{line.time}</time>
              <p class="said">
                {line.quote && (
                  <q dir="auto" title={line.quote}>
                    {line.quote}
                  </q>
                )}
                <b class="who" dir="auto">
                  {line.from}
                </b>{" "}
                <span dir="auto">{hits.has(place) ? marked(line, id, names) : line.text}</span>
              </p>
              <small>{line.number && `#${line.number}`}</small>
            </li>,
          ];
        })}
        {gap(chat.length - (shown.at(-1) ?? -1) - 1)}
      </ol>
    </section>
  );
}

const QUESTIONS: Record<LabelView["kind"], [question: string, rule: string]> = {
  draft: [
    "Is this the right ticket?",
    "It lists every open case. The owner is whoever has taken the case, and empty after a mere “seen”.",
  ],
  review: ["What is wrong with this ticket?", "Label each fault that a checker should find. With none, it is clean."],
  fault: [
    "Keep the wrong ticket as a test of the checker?",
    "This is the ticket before its correction, with each difference labelled. Only the checker is shown it.",
  ],
};

export function Question({ view, edited, must }: { view: LabelView; edited: boolean; must: boolean }): VNode {
  const { kind, state, title, at, others } = view;
  const [question, rule] = QUESTIONS[kind];
  return (
    <header class="heading">
      <h1>{question}</h1>
      {edited ? <Badge word="not saved yet" /> : state === "confirmed" && <span class="badge good">✓ confirmed</span>}
      {must && <span class="badge warn">must pass: a run fails if an agent gets this wrong</span>}
      <p class="quiet">
        <b>{title}</b>, as of {at}. {rule}
      </p>
      {state === "void" && (
        <p class="notice warn">The ticket has changed since this review was made, so its labels no longer stand.</p>
      )}
      {kind === "draft" && others.length > 0 && (
        <p class="quiet drafters">
          {others.map(({ name, cases }, other) => (
            <span key={name}>
              <kbd>{other + 1}</kbd> {name} {!cases && "gave no ticket"}
            </span>
          ))}
        </p>
      )}
    </header>
  );
}
