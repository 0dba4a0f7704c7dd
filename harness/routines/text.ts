import { join } from "node:path";
import { shellWord } from "../../agents/shell.js";
import { percent, plural, signedPoints, utcMinute } from "../format.js";
import type { Advisory } from "../record/brief.js";
import { isResumable } from "../record/states.js";
import { type Piece, section } from "../report/text/pieces.js";
import { ARMS } from "./lesson-runs.js";
import type { Lesson } from "./lessons.js";
import type { RoutinesView } from "./view.js";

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
    `For the ${role}${routine && ` of ${routine}`}, judged by ${metric} on ${plural(scenarios.length, "scenario")}.`,
    ...(change
      ? [
          `${model}: ${percent(change.base)} without it, ${percent(change.candidate)} with it: ${signedPoints(change.delta)} points (${signedPoints(change.low)} to ${signedPoints(change.high)}).`,
        ]
      : []),
    ...(evidence ? [`${why} Earlier tries on these scenarios: ${earlierTries}.`] : []),
  ];
  return [{ heading: `Lesson${routine && ` ${id}`}: ${state}` }, { list }];
}

export const evidenceLine = (dir: string): string =>
  `Evidence: baton compare ${ARMS.map((arm) => shellWord(join(dir, arm))).join(" ")}`;

/** `runsDir` is the folder of the routines' runs. */
export function routinePieces({ routines, leases, advisories }: RoutinesView, runsDir: string): Piece[] {
  const cards = routines.flatMap(({ name, next, runs, live }): Piece[] => {
    const lines = [...runs.slice(-1), ...live].flatMap(({ at, run, outcome }) => [
      `${outcome.state}, ${utcMinute(at)}${run && `, run ${run}`}`,
      outcome.cause,
      ...(run && isResumable(outcome)
        ? [`Go on with: baton resume ${shellWord(join(runsDir, run))}${outcome.raise ? ` ${outcome.raise} N` : ""}`]
        : []),
    ]);
    const slot = next === undefined ? "It has no schedule." : `Next, under baton serve: ${utcMinute(next)}`;
    return [{ heading: `${name} · ${lines[0] ?? "no run yet"}` }, { list: [...lines.slice(1), slot] }];
  });
  const held = leases.map(({ scope, state, holder }) => [scope, state, holder]);
  return [
    ...cards,
    ...section("Leases", held, { table: [["Scope", "State", "Holder"], ...held] }),
    ...advisoryPieces(advisories),
  ];
}
