import type { VNode } from "preact";
import type { LabelView } from "../../label/view.js";
import { Badge } from "../parts.js";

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
