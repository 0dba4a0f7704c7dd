import type { ComponentChildren, VNode } from "preact";
import { duration, grouped } from "../../../format.js";
import type { CaseScore, Field, ReviewedCase } from "../../../measure/record/scores.js";
import { type LookUp, textOf, turnsOf } from "../../../measure/record/texts.js";
import type { Details, TrialDetail } from "../../../measure/report/data/detail.js";
import { Badge, Cells, Fold, Table } from "../../parts.js";

const FIELDS: Field[] = ["due", "channel", "waiting", "owner"];

function Drafted({ scored: { id, expected, actual, wrong } }: { scored: CaseScore }): VNode {
  const cell = (field: Field): ComponentChildren =>
    actual && wrong.includes(field) ? (
      <mark class="bad">✕&nbsp;{actual[field] ?? "none"}</mark>
    ) : (
      (actual?.[field] ?? "–")
    );
  const absent = (words: VNode | string): VNode => <td colSpan={FIELDS.length}>{words}</td>;
  return (
    <>
      <tr class="known">
        <th colSpan={1 + FIELDS.length}>{id}</th>
      </tr>
      <tr class="known">
        <td>known-correct</td>
        {expected
          ? FIELDS.map((field) => <td>{expected[field] ?? "–"}</td>)
          : absent(<mark class="bad">✕ no such open case</mark>)}
      </tr>
      <tr>
        <td>drafted</td>
        {actual ? FIELDS.map((field) => <td>{cell(field)}</td>) : absent(<mark class="bad">✕ not on the ticket</mark>)}
      </tr>
    </>
  );
}

function Reviewed({ reviewed, unread }: { reviewed: ReviewedCase; unread: boolean }): VNode {
  const { id, onTicket, labelled, reported, outcome } = reviewed;
  const findings = reported.map(({ kind = "no kind", why }) => (
    <div class="said">
      <b>{kind}</b> {why}
    </div>
  ));
  return (
    <Cells
      of={[
        [id, !onTicket && <div class="quiet">not on the ticket</div>],
        <Badge word={unread && outcome === "clean" ? "not reviewed" : outcome.replace("-", " ")} />,
        labelled.join(", ") || "no fault",
        findings.length > 0 ? findings : unread ? "nothing readable" : "no finding",
      ]}
    />
  );
}

const kept = (fault: string | undefined): ComponentChildren =>
  fault ? <mark class="bad">✕&nbsp;{fault}</mark> : "right";

/** What a trial got wrong, and its draft or review against what is known to be right. */
export function Judgement({
  trial: { problems, draft = [], review = [], promises = [], unread },
}: {
  trial: TrialDetail;
}): VNode {
  return (
    <>
      {problems.length > 0 && (
        <ul class="notice bad">
          {problems.map((problem) => (
            <li>{problem}</li>
          ))}
        </ul>
      )}
      {draft.length > 0 && (
        <Table head={["Case", "Due", "Channel", "Waiting on", "Owner"]}>
          {draft.map((scored) => (
            <Drafted scored={scored} />
          ))}
        </Table>
      )}
      {promises.length > 0 && (
        <Table head={["Promise", "First draft", "Review", "After the revision"]}>
          {promises.map(({ id, first, flagged, revised }) => (
            <Cells of={[id, kept(first), flagged ? "a finding" : "no finding", kept(revised)]} />
          ))}
        </Table>
      )}
      {review.length > 0 && (
        <div class="reviewed">
          <Table head={["Case", "Outcome", "Labelled", "Reported"]}>
            {review.map((reviewed) => (
              <Reviewed reviewed={reviewed} unread={unread} />
            ))}
          </Table>
        </div>
      )}
    </>
  );
}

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
