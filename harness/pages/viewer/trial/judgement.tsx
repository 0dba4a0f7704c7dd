import type { ComponentChildren, VNode } from "preact";
import type { CaseScore, Field, PromiseScore, ReviewedCase } from "../../../measure/record/scores.js";
import type { TrialDetail } from "../../../measure/report/data/detail.js";
import { Badge, Cited, Table } from "../../parts.js";

const FIELDS: Field[] = ["due", "channel", "waiting", "owner"];

const marked = (fault: string | false | undefined, otherwise: string): ComponentChildren =>
  fault ? <mark class="bad">✕&nbsp;{fault}</mark> : otherwise;

function Drafted({ scored: { id, expected, actual, wrong } }: { scored: CaseScore }): VNode {
  const cell = (field: Field): ComponentChildren =>
    marked(wrong.includes(field) && (actual?.[field] ?? "none"), actual?.[field] ?? "–");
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

function reviewRow({ id, onTicket, labelled, reported, outcome }: ReviewedCase, unread: boolean): ComponentChildren[] {
  const findings = reported.map(({ kind = "no kind", why }) => (
    <div class="said">
      <b>{kind}</b>{" "}
      <span dir="auto">
        <Cited text={why} />
      </span>
    </div>
  ));
  return [
    [id, !onTicket && <div class="quiet">not on the ticket</div>],
    <Badge word={unread && outcome === "clean" ? "not reviewed" : outcome.replace("-", " ")} />,
    labelled.join(", ") || "no fault",
    findings.length > 0 ? findings : unread ? "unreadable" : "no finding",
  ];
}

function promiseRow(scored: PromiseScore, unread: boolean): ComponentChildren[] {
  const { id, promise, invented, falseAlarm, first, flagged, revised } = scored;
  const reviewFault = unread ? "unreadable" : falseAlarm && "a false alarm";
  return [
    [id, " ", <span class="quiet">{promise}</span>],
    invented ? "–" : marked(first, "right"),
    marked(reviewFault, flagged ? "a finding" : "no finding"),
    marked(invented ? "nobody promised it" : revised, "right"),
  ];
}

/** What a trial got wrong, and its draft or review against what is known to be right. */
export function Judgement({ trial }: { trial: TrialDetail }): VNode {
  const { problems, draft = [], review = [], promises = [], unread } = trial;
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
        <Table
          head={["Promise", "First draft", "Review", "After the revision"]}
          rows={promises.map((each) => promiseRow(each, unread))}
        />
      )}
      {review.length > 0 && (
        <div class="reviewed">
          <Table
            head={["Case", "Outcome", "Labelled", "Reported"]}
            rows={review.map((each) => reviewRow(each, unread))}
          />
        </div>
      )}
    </>
  );
}
