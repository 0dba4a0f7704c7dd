import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LineCounter } from "yaml";
import { z } from "zod";
import { readPlainYaml } from "../../harness/scenario/plain-yaml.js";
import { readYaml } from "../../harness/scenario/yaml.js";
import { YamlFile } from "../../harness/scenario/yaml-file.js";
import { ROOT } from "../support.js";

const slowly = (text: string) => readYaml(text, "f", new LineCounter()).value;

test("both readers give the same value for every ledger scenario and desk", () => {
  for (const dir of ["ledger", "desks"].map((name) => join(ROOT, "rehearsals", name))) {
    for (const name of readdirSync(dir, { recursive: true }).filter((each) => each.endsWith(".yaml"))) {
      const text = readFileSync(join(dir, name), "utf8");
      expect(readPlainYaml(text, name)?.value, name).toEqual(slowly(text));
    }
  }
});

test.each([
  "a: [\n  x,\n]\n",
  "a: { b: c,\td: e }\n",
  'a: "bell \u0007"\n',
  "%YAML 1.1\n---\na: yes\n",
  "a: [0042, 1e3, ~, null, True, no, 2026-11-06, 14:30]\n",
  "a: >-\n  folded\n  text\n\n  more\nb: |+\n  kept\n\n",
  "<<: { a: b }\nc: d\n",
])("%j is read as the forgiving reader reads it", (text) => {
  expect(new YamlFile("f", text).parse(z.unknown())).toEqual(slowly(text));
});
