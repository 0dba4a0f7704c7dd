import { percent, plural, signedPoints, utcMinute } from "../format.js";
import type { Advisory } from "../record/brief.js";
import { type Piece, section } from "../report/text/pieces.js";
import type { Lesson } from "./lessons.js";
import type { RoutineRun, RoutinesView } from "./view.js";

const endOf = ({ run, status }: RoutineRun): string => `${run} ${["passed", "failed"][status] ?? "has no verdict"}`;

export function advisoryPieces(advisories: readonly Advisory[]): Piece[] {
  const list = advisories.map(
    ({ id, topic, severity, text, publisher, provenance, expires }) =>
      `${id}. [${topic}, ${severity}] "${text}" from ${publisher} (${provenance}), until ${utcMinute(expires)}`,
  );
  return section("Advisories", list, { list });
}

export function lessonPieces({
  id,
  state,
  role,
  routine,
  text,
  draftedBy,
  metric,
  scenarios,
  evidence,
}: Lesson): Piece[] {
  const { change, model, why, earlierTries } = evidence ?? {};
  const list = [
    `"${text}"${draftedBy ? ` (drafted by ${draftedBy})` : ""}`,
    `For the ${role} of ${routine}, judged by ${metric} on ${plural(scenarios.length, "scenario")}.`,
    ...(change
      ? [
          `${model}: ${percent(change.base)} without it, ${percent(change.candidate)} with it: ${signedPoints(change.delta)} points (${signedPoints(change.low)} to ${signedPoints(change.high)}).`,
        ]
      : []),
    ...(evidence ? [`${why} Earlier tries on these scenarios: ${earlierTries}.`] : []),
  ];
  return [{ heading: `Lesson ${id}: ${state}` }, { list }];
}

export function routinePieces({ routines, leases, advisories }: RoutinesView): Piece[] {
  const rows = routines.map(({ name, next, underWay, runs }) => {
    const last = runs.at(-1);
    return [
      name,
      next === undefined ? "no schedule" : utcMinute(next),
      underWay ? "under way" : last ? endOf(last) : "none",
    ];
  });
  const held = leases.map(({ scope, state, holder }) => [scope, state, holder]);
  return [
    { table: [["Routine", "Next, under baton serve", "Last run"], ...rows] },
    ...section("Leases", held, { table: [["Scope", "State", "Holder"], ...held] }),
    ...advisoryPieces(advisories),
  ];
}
