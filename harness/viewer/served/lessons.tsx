import type { VNode } from "preact";
import { plural } from "../../format.js";
import type { LessonView } from "../../routines/view.js";
import { Badge, Section } from "../parts.js";
import { to } from "../place.js";
import { Changes } from "../run/comparison.js";
import { Action } from "./action.js";

function Entry({ lesson, changed }: { lesson: LessonView; changed(): void }): VNode {
  const { id, state, role, routine, text, draftedBy, metric, scenarios, folder, evidence, gating } = lesson;
  const arms = { base: `${folder}/without`, candidate: `${folder}/with` };
  return (
    <li>
      <Badge word={gating ? "running" : state.toLowerCase()} />
      <div>
        <b>Lesson {id}</b> <q class="said">{text}</q>
        <div class="quiet">
          For the {role} of {routine}, judged by {metric} on {plural(scenarios.length, "scenario")}
          {evidence?.model && `, with ${evidence.model}`}.{draftedBy && ` Drafted by ${draftedBy}.`}
        </div>
        {evidence && !gating && (
          <div>
            {evidence.why} Earlier tries on these scenarios: {evidence.earlierTries}.{" "}
            {evidence.complete ? (
              <a href={to({ view: "compare", ...arms, metric })}>The evidence</a>
            ) : (
              "The evidence is not complete, so this is not final."
            )}
          </div>
        )}
        {evidence?.change && <Changes changes={[[metric, evidence.change]]} />}
        {state !== "WITHDRAWN" && !evidence?.complete && (
          <div class="filters">
            <Action
              label={evidence ? "Go on with its gate" : "Gate it"}
              path={`/lessons/${id}/gate`}
              disabled={gating}
              changed={changed}
            />
            {evidence?.raise && !gating && (
              <span class="quiet">
                Raise the routine's budget first, or run <code>{`baton lesson gate ${id} ${evidence.raise}`}</code>
              </span>
            )}
          </div>
        )}
      </div>
    </li>
  );
}

export function Lessons({ lessons, changed }: { lessons: LessonView[]; changed(): void }): VNode {
  return (
    <Section title="Lessons" note="Only a promoted lesson reaches a prompt. It is evidence about its scenarios alone.">
      <ul class="trials">
        {lessons.toReversed().map((lesson) => (
          <Entry key={lesson.id} lesson={lesson} changed={changed} />
        ))}
      </ul>
    </Section>
  );
}
