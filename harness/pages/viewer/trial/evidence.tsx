import type { VNode } from "preact";
import type { Details, TrialDetail } from "../../../measure/report/data/detail.js";
import type { Moment } from "../../../measure/report/data/moments.js";
import { Cited, Facts } from "../../parts.js";

const MAX_CASES = 20;

/** A trial's whole conversation, with the story that leads up to it. */
export const momentsIn = ({ story, moments }: TrialDetail, { stories }: Details): Moment[] => [
  ...(story ? (stories[story.id] ?? []).slice(0, story.length) : []),
  ...moments,
];

/** The cases that something is wrong with. */
export function wrongCasesIn({ problems, draft = [], review = [], promises = [] }: TrialDetail): string[] {
  const named = new Set(problems.map((problem) => problem.split(/[: ]/, 1)[0]));
  return [...new Set([...draft, ...review, ...promises].map(({ id }) => id))].filter((id) => named.has(id));
}

/** People cite a case by its last digits too. */
export const namesCase = (text: string, id: string): boolean =>
  (text.toUpperCase().match(/[A-Z\d]+(?:-[A-Z\d]+)*/g) ?? []).some(
    (word) => word === id || (/^\d{3,}$/.test(word) && id.endsWith(word)),
  );

const lineIn = (ticket: string | undefined, id: string): string | undefined =>
  ticket?.split("\n").find((line) => line.trim().startsWith(`${id} |`));

/** For each wrong case: its right line, the line that was written, and the messages that settle it. */
export function Evidence({ trial, moments }: { trial: TrialDetail; moments: readonly Moment[] }): VNode {
  const talk = moments.filter(({ number }) => number !== undefined);
  const ticket = moments.findLast(({ who, text }) => who === "@baton" && text?.includes("[BATON"))?.text;
  const evidenceOn = (id: string): VNode => {
    const right = lineIn(trial.truth, id);
    const source = /source:(.*)/.exec(right ?? "")?.[1] ?? "";
    const isSource = ({ who, time, number }: Moment): boolean =>
      (source.includes(who) && source.includes(time)) || source.trim() === `msg#${number}`;
    const own = talk.filter(({ text = "" }) => namesCase(text, id));
    // Several messages may share the source's minute.
    const sourced = talk.filter(isSource);
    const shown = new Set([...(own.some(isSource) ? own.filter(isSource) : sourced.slice(-3)), ...own.slice(-2)]);
    const messages = talk
      .filter((each) => shown.has(each))
      .map(({ number, time, who, text }) => (
        <div class="said">
          <Cited text={`msg#${number}`} /> {time} <b dir="auto">{who}</b>: <span dir="auto">{text}</span>
        </div>
      ));
    return (
      <div class="evidence" data-evidence={id}>
        <h3>{id}</h3>
        <Facts
          of={[
            ["Known-correct", trial.truth && (right ?? "not on the ticket")],
            [trial.review ? "Under review" : "Written", lineIn(ticket, id) ?? "not on the ticket"],
            ["The chat", messages.length > 0 ? messages : "No message names it."],
          ]}
        />
      </div>
    );
  };
  return <>{wrongCasesIn(trial).slice(0, MAX_CASES).map(evidenceOn)}</>;
}
