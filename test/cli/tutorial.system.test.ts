import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { baton, folder, mockModel, ROOT } from "../support.js";

const page = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8");
const blocks = [...page.matchAll(/^```(\w*)\n([^`]*)```/gm)].map(([, language, text]) => ({
  language,
  lines: text.replaceAll("\\\n", "").split("\n").filter(Boolean),
}));

test("the tutorial's commands and edits lead from init to a gate, and print what it shows", async () => {
  const cwd = folder();
  const { env, prompts } = await mockModel(() => "[BATON v1]\nnone");
  const [desk, edit] = [join(cwd, "scenarios/support.desk.yaml"), "Mind the school run."];
  const outputs: string[] = [];
  const shown: string[] = [];

  for (const { language, lines } of blocks) {
    for (const line of lines) {
      const prompt = /^# Edit (\S+),/.exec(line)?.[1];
      if (language === "") {
        expect(outputs.at(-1)?.split("\n")).toContain(line);
        shown.push(line);
      } else if (language === "yaml") {
        writeFileSync(desk, readFileSync(desk, "utf8").replace(/^parties:.*/m, line));
      } else if (prompt) {
        appendFileSync(join(cwd, prompt), `\n${edit}\n`);
      } else if (line.startsWith("baton ")) {
        const { status, stdout, stderr } = await baton(line.split(/ +/).slice(1), { cwd, env });
        // The mock gives the same reply to both prompts, which so few scenarios cannot call unchanged.
        expect(status, `${line}\n${stderr}`).toBe(line.endsWith("--baseline model-before") ? 3 : 0);
        outputs.push(stdout);
      }
    }
  }

  expect(shown.join("\n")).toContain("Verdict: improved");
  expect(outputs.find((output) => output.includes(`+${edit}`))).toContain("Verdict: undetermined");
  expect(prompts.filter((prompt) => prompt.includes(edit))).toHaveLength(prompts.length / 2);
  expect(readFileSync(join(cwd, "baton.xml"), "utf8")).toContain("extraction.exact is 80% (8/10)");
});
