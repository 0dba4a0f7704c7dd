import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { YamlEditor } from "../../harness/author/label/yaml-editor.js";
import { loadScenarios } from "../../harness/index.js";
import { block, line } from "../engine/fixtures.js";
import { folder } from "../support.js";
import { casesOf, proposed, RIGHT, sitting } from "./fixtures.js";

const HEAD = `# Our Friday.
format: 1
date:   2026-11-06   # a Friday
desk: {zone: Asia/Ho_Chi_Minh, people: {Ha: outgoing}}

steps:
-   {at: '14:40', from: Ha, say: 'SR-1 and SR-2 wait on L2, gọi 16:00 📞'}   # pasted
`;
const BEFORE = `${HEAD}
# The handover.
-   unconfirmed: true
    from: Ha
    draft: |   # by the small model
        [BATON v1]
        SR-1   | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:40
        SR-2   | promise: call 16:00 | waiting: L2 | owner: Ha | source: Ha 14:40

-   {at: '14:50', from: Ha, say: both have moved}
-   from: Ha
    unconfirmed: true # ask Lan
    review:
    - {case: SR-1, kind: wrong-time}  # she is sure
    - {case: SR-2, kind: closed-case}
# The end.`;
const AFTER = BEFORE.replace("unconfirmed: true\n    ", "")
  .replace(/SR-2 {3}\|.*/, line("SR-2"))
  .replace("unconfirmed: true # ask", "# ask")
  .replace("{case: SR-2, kind: closed-case}", "{ case: SR-2, kind: wrong-time }\n    made_for: F # keep");

test.each([
  ["LF", (text: string) => text],
  ["CRLF and a byte order mark", (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["CR", (text: string) => text.replaceAll("\n", "\r")],
  ["mixed line ends", (text: string) => text.replace("pasted\n", "pasted\r\n")],
])("only what was corrected changes in a file with %s", async (_, saved) => {
  const { confirm, text } = await sitting(folder({ "a.yaml": saved(BEFORE) }));
  await confirm("a.yaml#draft-1", { cases: casesOf([line("SR-1"), line("SR-2")]) });
  await confirm("a.yaml#review-1", { labels: ["SR-1", "SR-2"].map((id) => ({ case: id, kind: "wrong-time" })) });
  expect(text().replace(/made_for: \S+ # the ticket[^\r\n]*/, "made_for: F # keep")).toBe(saved(AFTER));
});

const value = parse(proposed());
test.each([
  ["JSON", JSON.stringify(value, null, 2), JSON.parse],
  ["JSON with tabs and CRLF", JSON.stringify(value, null, "\t").replaceAll("\n", "\r\n"), JSON.parse],
  ["JSON on one line", JSON.stringify(value), JSON.parse],
  ["flow style", stringify(value, { collectionStyle: "flow" }), parse],
  ["block style", stringify(value, { indent: 4, indentSeq: false }), parse],
  ["folded blocks", stringify(value, { blockQuote: "folded" }), parse],
  ["quoted tickets", stringify(value, { blockQuote: false, singleQuote: true }), parse],
  ["sorted keys and no last line end", stringify(value, { sortMapEntries: true }).trimEnd(), parse],
])("a file in %s is corrected, and stays in its form", async (_, written, read) => {
  const dir = folder({ "a.yaml": written });
  const { confirm, drop, states, text } = await sitting(dir);
  expect(await confirm("a.yaml#draft-1", { cases: casesOf(RIGHT), must: true })).toMatchObject({ status: 200 });
  await confirm("a.yaml#review-1");
  await confirm("a.yaml#fault-1-1", { labels: [{ case: "SR-1078", kind: "missing-case" }] });
  expect((await states()).join()).not.toMatch(/open|void/);
  expect(loadScenarios([join(dir, "a.yaml")])[0]?.scenario.steps.slice(3)).toEqual([
    { from: "Ha", ticket: block(1, line("SR-1077")), review: [{ case: "SR-1078", kind: "missing-case" }] },
    { from: "Ha", draft: block(1, ...RIGHT), must: true },
    { from: "Ha", review: [] },
  ]);
  await drop("a.yaml#fault-1-1");
  expect(read(text()).steps).toHaveLength(5);
});

test("a comment inside a flow list outlives the item before it", () => {
  const editor = new YamlEditor("a: [\n  x, # one\n  y, # two\n  z,\n]\n", "a.yaml");
  editor.removeItem(["a"], 1);
  editor.removeItem(["a"], 0);
  expect([parse(editor.text), editor.text.match(/#.*/g)]).toEqual([{ a: ["z"] }, ["# one", "# two"]]);
});

test("a change that an alias would carry to another step is refused", async () => {
  const written = `${HEAD}-   { from: Ha, review: &same [] }\n-   { from: Ha, review: *same }\n`;
  const { confirm, text } = await sitting(folder({ "a.yaml": written }));
  for (const id of ["a.yaml#review-1", "a.yaml#review-2"]) {
    const { error } = await confirm(id, { labels: [{ case: "SR-1", kind: "missing-case" }] });
    expect([error.message, text()]).toEqual([expect.stringContaining("alias"), written]);
  }
});
