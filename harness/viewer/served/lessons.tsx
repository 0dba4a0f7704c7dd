import type { VNode } from "preact";
import { plural } from "../../format.js";
import type { Lesson } from "../../routines/lessons.js";
import { Badge, Section } from "../parts.js";
import { to } from "../place.js";
import { Changes } from "../run/comparison.js";

function Entry({ lesson }: { lesson: Lesson }): VNode {
  const { id, state, role, routine, text, draftedBy, metric, scenarios, folder, evidence } = lesson;
  const arms = { base: `${folder}/without`, candidate: `${folder}/with` };
  return (
    <li>
      <Badge word={state.toLowerCase()} />
      <div>
        <b>Lesson {id}</b> <q class="said">{text}</q>
        <div class="quiet">
          For the {role} of {routine}, judged by {metric} on {plural(scenarios.length, "scenario")}
          {evidence?.model && `, with ${evidence.model}`}.{draftedBy && ` Drafted by ${draftedBy}.`}
        </div>
        {evidence && (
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
      </div>
    </li>
  );
}

export function Lessons({ lessons }: { lessons: Lesson[] }): VNode {
  return (
    <Section title="Lessons" note="Only a promoted lesson reaches a prompt. It is evidence about its scenarios alone.">
      <ul class="trials lessons">
        {lessons.toReversed().map((lesson) => (
          <Entry key={lesson.id} lesson={lesson} />
        ))}
      </ul>
    </Section>
  );
}
