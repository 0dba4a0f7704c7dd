// What a release offered stays. Add to these lists, and never take from them.
import { expect, test } from "vitest";
import * as library from "../../harness/index.js";
import { baton } from "../support.js";
import FLAGS from "./flags.json" with { type: "json" };

const EXPORTS = [
  "InputError compare emptyLedger evaluate loadScenarios rehearse replay respond resume statusOf",
  "Outage evolve loadLedger rank rankFolders resumeRanking reviewIn saveLedger shifts",
].join(" ");

test("the library keeps its exports", () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(EXPORTS.split(" ")));
});

test.each(Object.entries(FLAGS))("baton %s keeps its flags", async (command, flags) => {
  const words = (text: string) => text.split(" ").filter(Boolean);
  const { stdout } = await baton([...words(command), flags.includes("--help-all") ? "--help-all" : "--help"]);
  expect(stdout).toContain(`Usage: baton ${command}`);
  expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(words(flags)));
});
