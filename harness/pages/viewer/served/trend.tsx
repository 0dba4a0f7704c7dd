import { dot, gridY, line, plot, ruleX } from "@observablehq/plot";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { percent, plural, withInterval } from "../../../format.js";
import type { RoutineRun } from "../../../serve/routines/history.js";
import type { LessonView } from "../../../serve/routines/view.js";
import { to, useListener } from "../../load.js";
import { Badge, dated, Section } from "../../parts.js";
import { Changes } from "../run/comparison.js";
import { MetricName } from "../run/rates.js";
import { Action } from "./api.js";

function drawing(runs: readonly RoutineRun[], metric: string, width: number): Element {
  const points = runs.flatMap(({ at, run, models, metrics: { [metric]: rate } }) => {
    if (!rate) return [];
    const title = `${dated(at)}: ${withInterval(rate)}, ${rate.hits}/${rate.of}`;
    const href = to({ run, view: "trials", metric });
    return [{ ...rate, at: new Date(at), cast: JSON.stringify(models), title, href }];
  });
  // A single instant has no scale of its own, and would be written out in UTC.
  const lone = new Set(points.map(({ at }) => at.getTime())).size === 1;
  const ticks = lone
    ? { ticks: points.map(({ at }) => at), tickFormat: (at: Date) => dated(at.getTime()) }
    : { ticks: Math.floor(width / 90) };
  const svg = plot({
    width,
    height: 170,
    marginTop: 12,
    marginLeft: 44,
    marginBottom: 38,
    className: "trend",
    ariaLabel: `${metric} over time`,
    x: { type: "time", label: null, inset: 14, ...ticks },
    y: { domain: [0, 1], label: null, ticks: [0, 0.5, 1], tickFormat: percent, tickSize: 0 },
    marks: [
      gridY([0, 0.25, 0.5, 0.75, 1]),
      ruleX(points, { x: "at", y1: "low", y2: "high", stroke: "var(--accent)", strokeOpacity: 0.4, strokeWidth: 3 }),
      // A line joins only runs of the same models.
      line(points, { x: "at", y: "rate", z: "cast", sort: "at", stroke: "var(--accent)", strokeWidth: 1 }),
      dot(points, { x: "at", y: "rate", r: 4.5, fill: "var(--accent)", title: "title", href: "href" }),
    ],
  });
  // The page's policy admits one style sheet, ours.
  svg.querySelector("style")?.remove();
  return svg;
}

/** One metric over a routine's runs, each with its interval. A dot leads to its trials. */
export function Trend({ runs, metric }: { runs: readonly RoutineRun[]; metric: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const draw = (): void => box.current?.replaceChildren(drawing(runs, metric, box.current.clientWidth));
  useLayoutEffect(draw, [metric, runs.map(({ at }) => at).join()]);
  useListener("resize", draw);
  return (
    <figure data-metric={metric}>
      <figcaption>
        <MetricName metric={metric} />
      </figcaption>
      <div ref={box} />
    </figure>
  );
}

function Entry({ lesson, changed }: { lesson: LessonView; changed(): void }): VNode {
  const { id, state, role, routine, text, draftedBy, metric, scenarios, folder, evidence, gating, unread } = lesson;
  const arms = { base: `${folder}/without`, candidate: `${folder}/with` };
  return (
    <li>
      {unread ? (
        <Badge word="warning" label="reaches no prompt" />
      ) : (
        <Badge word={gating ? "running" : state.toLowerCase()} />
      )}
      <div>
        <b>Lesson {id}</b> <q class="said">{text}</q>
        <div class="quiet">
          For the {role} of {routine}, judged by {metric} on {plural(scenarios.length, "scenario")}
          {evidence?.model && `, with ${evidence.model}`}.{draftedBy && ` Drafted by ${draftedBy}.`}
        </div>
        {unread && (
          <div>
            It was promoted for {evidence?.model}, and the routine now has another model. Propose it again, or withdraw
            it.
          </div>
        )}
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
