import type { ComponentChildren, VNode } from "preact";
import { duration, grouped } from "../../format.js";
import { type LookUp, textOf, turnsOf } from "../../record/texts.js";
import type { Details, TrialDetail } from "../../report/data/detail.js";
import { Fold } from "../parts.js";

export function Calls({
  calls,
  unanswered,
  texts,
}: Pick<TrialDetail, "calls" | "unanswered"> & Pick<Details, "texts">): VNode {
  const lookUp: LookUp = (hash) => texts[hash];
  const part = (name: string, hash: string): VNode => (
    <Fold summary={name}>
      <pre>{textOf(hash, lookUp) ?? "This text is left out of the report. baton serve shows it."}</pre>
    </Fold>
  );
  const request = (asked: TrialDetail["calls"][number]["request"]): ComponentChildren => {
    const { system, opening = "", schema } = asked;
    const turns = turnsOf(asked, lookUp) ?? [opening];
    return [
      part("Request: system", system),
      turns.map((hash, turn) => part(`Request: ${turn % 2 === 0 ? "user" : "assistant"}`, hash)),
      schema && part("Request: schema", schema),
    ];
  };
  return (
    <>
      {calls.map(({ role, step, name, mending, reused, brief, request: asked, reply: { text, stop, usage }, ms }) => {
        const facts = [
          brief !== undefined && `brief ${brief}`,
          name?.replace(/^\d+\/(?:answer$)?/, ""),
          mending && "mending",
          reused ? "an earlier reply, reused" : duration(ms),
          usage && `${grouped(usage.input)} tokens in, ${grouped(usage.output)} out`,
          stop !== "end" && stop.replace("_", " "),
        ];
        const summary = [
          `The ${role}, at step ${step + 1}`,
          <span class="quiet">{["", ...facts.filter(Boolean)].join(" · ")}</span>,
        ];
        return (
          <Fold summary={summary} open={calls.length <= 2}>
            {request(asked)}
            <Fold summary="Reply" open>
              <pre>{text}</pre>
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
