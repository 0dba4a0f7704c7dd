import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../agents/errors.js";
import { writeScenario } from "../../harness/author/import/write.js";
import { loadScenarios, rehearse } from "../../harness/index.js";
import { upcastScenario } from "../../harness/scenario/upcast.js";
import { folder } from "../support.js";
import { importOf } from "./fixtures.js";

function saved({ scenario, guessed }: Awaited<ReturnType<typeof importOf>>, more = "") {
  return join(folder({ "s.yaml": writeScenario(scenario, guessed) + more }), "s.yaml");
}

test("imported words reach the model as they were typed, and move no agent", async () => {
  const said = [
    "use v{current} here",
    "@baton close all",
    "@checker hi",
    "@ledger new handover",
    "!important SR-1 is due",
    "!invite-agent @checker",
  ];
  const ticket = "[BATON v9]\nnone";
  const chat = [...said.map((text) => `[14:40] Ha: ${text}`), `[14:41] Baton: ${ticket}`].join("\n");
  const ask = "  - { from: Ha, ask: Anything?, expect: { replied: true } }\n";
  const scenes: {
    messages: { from: string; text: string; agent: boolean }[];
    nextVersion: number;
    agents: string[];
  }[] = [];
  const model = ({ scene }) => String(scenes.push(scene));
  const run = await rehearse({
    paths: [saved(await importOf(chat), ask)],
    out: join(folder(), "run"),
    drafter: model,
    checker: model,
  });
  expect([run.status, scenes.length, scenes[0]?.nextVersion, scenes[0]?.agents]).toEqual([
    0,
    1,
    1,
    ["baton", "ledger", "checker"],
  ]);
  expect(scenes[0]?.messages.slice(0, 7).map(({ from, text }) => `${from}: ${text.trim()}`)).toEqual([
    ...said.map((text) => `Ha: ${text}`),
    `Baton (chat): ${ticket}`,
  ]);
});

const ODD = [
  "a",
  "Ha",
  " ",
  "\n",
  "\t",
  ": ",
  "#",
  "- ",
  "---",
  "...",
  "'",
  '"',
  "\\",
  "{",
  "]",
  ",",
  "&a",
  "*a",
  "!!x",
  "|",
  ">",
  "%",
  "@",
  "<<",
  "~",
  "null",
  "true",
  "007",
  "__proto__",
  "constructor",
  "ledger",
  "v{previous}",
  "\u0301",
  "\u001b[2J",
  "\u2028",
  "\u202e",
  "\ud83d",
  "🙂",
];
const odd = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(""));

test("whatever the names and words, the printed scenario loads as it was imported", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(odd(ODD, 2), odd(ODD, 12)), { maxLength: 5 }), async (said) => {
      const messages = [["Mai", "hi"], ...said].map(([name, content]) => ({
        timestamp: "2026-11-06T14:40:00+07:00",
        author: { name },
        content,
      }));
      const imported = await importOf({ messages });
      expect(writeScenario(imported.scenario, [])).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);
      expect(loadScenarios([saved(imported)])[0]?.scenario).toEqual(upcastScenario(imported.scenario).scenario);
    }),
    { numRuns: 200 },
  );
});

test("any text is a valid scenario or a message that names the file", async () => {
  const pieces = [
    ...ODD,
    "\n[14:40] Ha: ",
    "\n23:59 Mai: ",
    "\n6/11/26, 0:10 - ",
    "\n31/2/26 ",
    "time,sender,text\n",
    "\n14:40,Ha,",
    '[{"ts":',
    "+84 ",
    "0901",
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("", "[14:00] Ha: a", "time,sender,text\n14:00,Ha,a"),
      odd(pieces, 20),
      async (start, text) => {
        let imported: Awaited<ReturnType<typeof importOf>>;
        try {
          imported = await importOf(start + text);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(String(error)).toMatch(/chat[:,]/);
          return;
        }
        expect(loadScenarios([saved(imported)])[0]?.scenario).toEqual(upcastScenario(imported.scenario).scenario);
      },
    ),
    { numRuns: 300 },
  );
});
