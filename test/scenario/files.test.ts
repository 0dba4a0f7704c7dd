import { join } from "node:path";
import { expect, test } from "vitest";
import { readPrompt } from "../../agents/program.js";
import { MAX_FILE_BYTES, readText } from "../../harness/files.js";
import { loadScenarios } from "../../harness/index.js";
import { folder } from "../support.js";

const HEAD = "format: 1\ndate: 2026-11-06\ndesk: { zone: UTC, people: { Ha: lead } }\n";
const load = (text: string | Uint8Array) => loadScenarios([folder({ "s.yaml": text })]);
const laughs = Array.from({ length: 12 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`);

test.each([
  ["size", "#".repeat(MAX_FILE_BYTES + 1), "s.yaml: The file is over the limit of 10 MiB"],
  ["brackets", `${HEAD}steps: ${"[".repeat(100_000)}`, "s.yaml:4: This is nested over the limit of 50"],
  ["indentation", `${HEAD}steps:\n${"- ".repeat(100_000)}a`, "s.yaml:5: This is nested over the limit of 50"],
  ["aliases", `${HEAD}title: &t a\ntags: [${"*t, ".repeat(1001)}]`, "s.yaml:5: This is over the limit of 1000 aliases"],
  ["aliases of aliases", `a0: &a0 ha\n${laughs.join("\n")}`, "With its aliases written out"],
  ["an alias inside itself", `${HEAD}steps: &s [*s]`, "s.yaml:4: *s is an alias with no finished anchor"],
  ["a repeated key", `${HEAD}date: 2026-11-07`, 's.yaml:4: The key "date" is here twice'],
  ["a second document", `${HEAD}---\n${HEAD}`, "s.yaml:4: A second document"],
  [
    "message length",
    `${HEAD}steps: [{ at: "9:00", from: Ha, say: ${"a".repeat(500_001)} }]`,
    "limit of 500000 characters",
  ],
  ["a code fence", `\`\`\`yaml\n${HEAD}\`\`\``, "s.yaml:1: This line is a code fence"],
  ["a no-break space after a key", HEAD.replace("date: ", "date:\u00a0"), "s.yaml:2: This line has no-break spaces"],
  ["no-break indentation", `${HEAD}room:\n\u00a0\u00a0hops: 1`, "s.yaml:5: This line has no-break spaces"],
  ["an empty value", `${HEAD}title:`, 's.yaml:4: "title" is empty'],
  ["UTF-16", Buffer.from(HEAD, "utf16le"), "not UTF-8"],
  ["Latin-1", Buffer.from(`${HEAD}title: Hà`, "latin1"), "not UTF-8"],
])("a file is refused for %s", (_, text, message) => {
  expect(() => load(text)).toThrow(message);
});

test("aliases and merges work below the limits", () => {
  const [loaded] = load(
    `${HEAD}steps:\n  - &hi { at: "9:00", from: Ha, say: Hi }\n  - { <<: *hi, say: Bye }\n${"  - *hi\n".repeat(999)}`,
  );
  expect(loaded?.scenario.steps).toHaveLength(1001);
  expect(loaded?.scenario.steps[1]).toEqual({ at: "9:00", from: "Ha", say: "Bye" });
});

test.each([
  "\ufeff---\r\noutput: json\r\n---\r\nDraft.\r\n",
  "\n\n--- \t\nOutput: JSON\n\n---\t\n\nDraft.",
  "---\routput: 'json'\r---\rDraft.",
])("the prompt %j is read", (text) => {
  expect(readPrompt(readText(join(folder({ p: text }), "p")), "p")).toEqual({ output: "json", body: "Draft." });
});

test.each([
  ["# Mine\n---\noutput: json\n---\nDraft.", "p:2: The front matter must come first"],
  ["---\noutput: json\nDraft.", "p:1: The front matter is not understood"],
  ["---\noutput: *json\n---\nDraft.", "p:1: The front matter is not understood"],
  [`---\nclosing: ${"[".repeat(10_000)}\n---\nDraft.`, "over the limit"],
])("a faulty prompt names its cause, %#", (text, message) => {
  expect(() => readPrompt(text, "p")).toThrow(message);
});
