import type { ComponentChildren, VNode } from "preact";
import type { CaseScore, Field, ReviewedCase } from "../../../measure/record/scores.js";
import type { TrialDetail } from "../../../measure/report/data/detail.js";
import { Badge, Cells, Cited, Table } from "../../parts.js";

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
      <b>{kind}</b>{" "}
      <span dir="auto">
        <Cited text={why} />
      </span>
    </div>
  ));
  return (
    <Cells
      of={[
        [id, !onTicket && <div class="quiet">not on the ticket</div>],
        <Badge word={unread && outcome === "clean" ? "not reviewed" : outcome.replace("-", " ")} />,
        labelled.join(", ") || "no fault",
        findings.length > 0 ? findings : unread ? "unreadable" : "no finding",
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
          {promises.map(({ id, promise, invented, falseAlarm, first, flagged, revised }) => (
            <Cells
              of={[
                [id, " ", <span class="quiet">{promise}</span>],
                invented ? "–" : kept(first),
                unread ? kept("unreadable") : falseAlarm ? kept("a false alarm") : flagged ? "a finding" : "no finding",
                kept(invented ? "nobody promised it" : revised),
              ]}
            />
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
