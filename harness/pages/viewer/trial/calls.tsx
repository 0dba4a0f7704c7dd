import type { ComponentChildren, VNode } from "preact";
import { duration, grouped } from "../../../format.js";
import { type LookUp, textOf, turnsOf } from "../../../measure/record/texts.js";
import type { Details, TrialDetail } from "../../../measure/report/data/detail.js";
import { Fold } from "../../parts.js";
import { namesCase, wrongCasesIn } from "./evidence.js";

type Call = TrialDetail["calls"][number];

const LEFT_OUT = "This text is left out of the report. baton serve shows it.";
const MAX_QUESTION_LENGTH = 400;

/** The requests and replies. An agent that asks many small questions reads as those, first the ones about a wrong case. */
export function Calls({ trial, texts }: { trial: TrialDetail } & Pick<Details, "texts">): VNode {
  const { calls, unanswered } = trial;
  const lookUp: LookUp = (hash) => texts[hash];
  const turnsIn = (asked: Call["request"]): string[] => turnsOf(asked, lookUp) ?? [asked.opening ?? ""];
  const part = (name: string, hash: string): VNode => (
    <Fold summary={name}>
      <pre>{textOf(hash, lookUp) ?? LEFT_OUT}</pre>
    </Fold>
  );
  const request = (asked: Call["request"]): ComponentChildren => [
    part("Request: system", asked.system),
    turnsIn(asked).map((hash, turn) => part(`Request: ${turn % 2 === 0 ? "user" : "assistant"}`, hash)),
    asked.schema && part("Request: schema", asked.schema),
  ];
  const wrong = wrongCasesIn(trial);
  const shown = calls.map((call) => {
    const name = call.name?.replace(/^\d+\/(?:answer$)?/, "");
    const question = name ? (textOf(String(turnsIn(call.request).at(-1)), lookUp) ?? LEFT_OUT) : "";
    return { call, name, question, namesWrongCase: wrong.some((id) => namesCase(question, id)) };
  });
  return (
    <>
      {shown
        .sort((a, b) => Number(b.namesWrongCase) - Number(a.namesWrongCase))
        .map(({ call: { role, step, mending, reused, brief, request: asked, reply, ms }, name, question }) => {
          const facts = [
            brief !== undefined && `brief ${brief}`,
            name,
            mending && "mending",
            reused ? "an earlier reply, reused" : duration(ms),
            reply.usage && `${grouped(reply.usage.input)} tokens in, ${grouped(reply.usage.output)} out`,
            reply.stop !== "end" && reply.stop.replace("_", " "),
          ];
          const summary = [
            `The ${role}, at step ${step + 1}`,
            <span class="quiet">{["", ...facts.filter(Boolean)].join(" · ")}</span>,
            question && (
              <div class="said question" dir="auto">
                {question.slice(0, MAX_QUESTION_LENGTH)} → <b>{reply.text.slice(0, MAX_QUESTION_LENGTH)}</b>
              </div>
            ),
          ];
          return (
            <Fold summary={summary} open={calls.length <= 2}>
              {request(asked)}
              <Fold summary="Reply" open>
                <pre>{reply.text}</pre>
              </Fold>
            </Fold>
          );
        })}
      {unanswered && (
        <Fold summary={`The ${unanswered.role}, at step ${unanswered.step + 1}: no reply came`} open>
          {request(unanswered.request)}
        </Fold>
      )}
    </>
  );
}
