import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { compare, type EvalOptions, evaluate, rankFolders, shifts } from "../../harness/index.js";
import { ROOT } from "../support.js";
import { GOOD, learn, NOISY, obedient, ZOO } from "./zoo.js";

const root = mkdtempSync(join(tmpdir(), "baton-"));
afterAll(() => rmSync(root, { recursive: true }));

const desk = join(ROOT, "rehearsals/starter/scenarios/support.desk.yaml");
const SUITES = {
  corpus: () => ["fenwick-fibre"].map((name) => join(ROOT, "rehearsals/corpus/dev", name)),
  shifts: () => shifts({ desk, count: 10, messages: [40], out: join(root, "shifts") }),
};
const TRACKS = { drafter: ["extraction", "pipeline"], checker: ["detection", "pipeline"] } as const;

describe.each(Object.keys(SUITES))("on the %s", (suite) => {
  const paths = learn(SUITES[suite]());
  const runs = new Map<string, Promise<string>>();
  /** The folder of one agent's run on one track, beside a partner that is the same for all. */
  function runOf(name: string, role: string, agent: unknown, track: string) {
    const out = join(root, [suite, name, role, track].join("-"));
    const partner = role === "checker" ? { drafter: obedient } : { checker: GOOD.checker };
    const options = { paths, out, tracks: [track], plant: track === "detection", ...partner, [role]: agent };
    if (!runs.has(out))
      runs.set(
        out,
        evaluate(options as EvalOptions).then(({ dir }) => dir),
      );
    return runs.get(out) as Promise<string>;
  }

  const animals = ZOO.flatMap(([name, role, agent]) =>
    TRACKS[role].map((track) => [name, role, track, agent] as const),
  );
  test.each(animals)(
    "a %s %s on %s is regressed from a good one, and no better than a noisy one",
    async (name, role, track, agent) => {
      const animal = await runOf(name, role, agent, track);
      const [good, noisy] = [
        await runOf("good", role, GOOD[role], track),
        await runOf("noisy", role, NOISY[role], track),
      ];
      expect(await compare(good, animal, { allowUndetermined: true })).toMatchObject({
        verdict: "regressed",
        status: 1,
      });
      expect((await compare(noisy, animal)).verdict).not.toBe("improved");
      if (track !== "pipeline") return;
      const { rows } = rankFolders([animal, good]);
      expect(rows).toMatchObject([
        { dir: good, standing: "best" },
        { dir: animal, standing: "worse" },
      ]);
      expect(rankFolders([animal, noisy]).rows.find(({ dir }) => dir === animal)?.standing).not.toBe("best");
    },
    60_000,
  );
});
