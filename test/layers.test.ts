import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support.js";

/** Code may import from its own place, and from those before it. A file's place is the longest of these above it. */
const LAYERS = `
  ledger
  agents agents/chat agents/replies agents/rules agents/stepwise agents/providers agents/participants agents/switch
  harness harness/scenario
  harness/measure/record harness/measure/score harness/measure/compare harness/measure/engine harness/measure/report
  harness/measure/run harness/measure/rank harness/measure/improve
  harness/serve/store harness/serve/routines harness/serve/server harness/serve/live harness/serve/wire
  harness/author/shifts harness/author/import harness/author/draft harness/author/label
  harness/pages harness/runs.js harness/index.js harness/cli
`
  .trim()
  .split(/\s+/);

const placeOf = (file: string) =>
  LAYERS.filter((layer) => `${file}/`.startsWith(`${layer}/`)).sort((a, b) => b.length - a.length)[0];

/** Those of a file's imports, also of types and dynamic ones, that go the wrong way. */
function upward(file: string, text: string) {
  const own = LAYERS.indexOf(placeOf(file.replace(/\.tsx?$/, ".js")));
  const imported = [...text.matchAll(/(?:from |import ?\(?)"(\.[^"]*)"/g)].map(([, path]) => join(dirname(file), path));
  return imported.filter((path) => LAYERS.indexOf(placeOf(path)) > own).map((path) => `${file} imports ${path}`);
}

const sources = ["ledger", "agents", "harness"].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" }).flatMap((name) =>
    /\.tsx?$/.test(name) ? [join(top, name)] : [],
  ),
);

test("imports run one way", () => {
  expect(sources.flatMap((file) => upward(file, readFileSync(join(ROOT, file), "utf8")))).toEqual([]);
});

test.each([
  'export { hashOf } from "../harness/hash.js";',
  'import type { Room } from "../agents/room.js";',
  'const later = () => import("../agents/room.js");',
])("the check refuses %s in the ledger", (line) => {
  expect(upward("ledger/state.ts", line)).toHaveLength(1);
});

test("every source folder has its place in that order", () => {
  const unplaced = sources.filter(
    (file) => ["agents", "harness"].includes(placeOf(file)) && dirname(file).includes("/"),
  );
  expect(unplaced).toEqual([]);
});
