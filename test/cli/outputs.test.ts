import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkOutput } from "../../harness/cli/show.js";
import { baton, folder } from "../support.js";

test("a report never goes over a run's own file, or into a folder", async () => {
  const cwd = folder({ "run/run.json": "{}", "run/record.jsonl": "kept", "run/pins/checker.md": "" });
  symlinkSync(join(cwd, "run/record.jsonl"), join(cwd, "link.html"));
  mkdirSync(join(cwd, "pages"));
  for (const file of ["run/record.jsonl", "run/report.html", "run/pins/checker.md", "link.html"])
    expect(() => checkOutput("--report", join(cwd, file)), file).toThrow("belongs to a run");
  expect(() => checkOutput("--junit", join(cwd, "pages"))).toThrow("This is a folder");
  expect(() => checkOutput("--junit", join(cwd, "run/junit.xml"))).not.toThrow();

  const refused = await baton(["compare", "run", "run", "--report", "run/record.jsonl"], { cwd });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("--report run/record.jsonl") });
  expect(readFileSync(join(cwd, "run/record.jsonl"), "utf8")).toBe("kept");
});

test("a typed run that cannot start says why in its JUnit file", async () => {
  const cwd = folder();
  expect((await baton(["eval", "missing.yaml", "--junit", "junit.xml"], { cwd })).status).toBe(2);
  expect(readFileSync(join(cwd, "junit.xml"), "utf8")).toMatch(/errors="1".*"not started".*missing.yaml/s);
});
