// Installs the package as a user would, from a tarball of this tree and from its last commit by git URL, and uses it.
// It needs a registry for the dependencies. Usage: npm run check-package
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { name, version, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const inherited = Object.entries(process.env).filter(([key]) => !/^(?:ANTHROPIC|OPENAI|BATON)_/.test(key));
const env = {
  ...Object.fromEntries(inherited),
  ANTHROPIC_API_KEY: "dummy",
  ANTHROPIC_BASE_URL: "http://127.0.0.1:9",
  OPENAI_API_KEY: "dummy",
  OPENAI_BASE_URL: "http://127.0.0.1:9/v1",
};

const attempt = (cwd, program, ...args) => spawnSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });

function run(cwd, ...command) {
  const { status, stdout, stderr, error } = attempt(cwd, ...command);
  assert.equal(status, 0, `${command.join(" ")} failed:\n${error ?? stdout.slice(-3000) + stderr.slice(-3000)}`);
  return stdout;
}

const stateOf = (dir) =>
  [".", ...readdirSync(dir, { recursive: true })].map((path) => `${path} ${lstatSync(join(dir, path)).mtimeMs}`);

const USE = `import * as baton from "${name}";
const run: baton.RunResult = await baton.rehearse({ paths: ["scenarios"] });
const verdict: baton.Verdict = (await baton.compare(run.dir, run.dir)).verdict;
// @ts-expect-error The types are real, not any.
export const wrong: baton.EvalOptions = { tracks: ["nonsense"] };
console.log(run.status, verdict, (await baton.replay(run.dir)).status);
`;

function check(cwd, source) {
  const passed = (what) => console.log(`  ok ${what}`);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }\n');
  run(cwd, "npm", "install", "--no-audit", "--no-fund", source, `@types/node@${devDependencies["@types/node"]}`);
  const modules = join(cwd, "node_modules");
  const before = new Set(stateOf(modules));
  const baton = (...args) => run(cwd, "npx", "--no", "baton", ...args);

  assert.deepEqual(JSON.parse(baton("rehearse", "--json")).checkpoints, { passed: 18, total: 18 });
  passed("baton rehearse");
  const { metrics } = JSON.parse(baton("eval", "--json"));
  for (const metric of ["ledger.scenarios", "extraction.exact", "detection.exact"])
    assert(metrics[metric]?.of > 0, metric);
  passed("baton eval");
  const [, next] = /^ +baton (eval.*)$/m.exec(baton("init"));
  assert.match(baton(...next.split(" ")), /extraction\.exact/);
  passed("baton init, and its next command");

  assert.equal(JSON.parse(baton("rank", "scenarios", "--json")).rows.length, 2);
  baton("shifts", join(modules, name, "rehearsals/desks/sen-pay.desk.yaml"), "--count", "1", "--out", "shifts");
  assert(JSON.parse(baton("eval", "shifts", "--json")).metrics["extraction.exact"].of > 0);
  passed("baton rank and baton shifts");

  const sample = join(modules, name, "docs/examples/slack-export");
  baton("import", sample, "--channel", "support", "--shifts", "14:00,22:00", "--drafter", "rules", "--out", "imported");
  assert.match(baton("validate", "imported"), /10 scenarios.* 10 unconfirmed labels/);
  passed("baton import");

  const page = readFileSync(join(modules, name, "docs/library.md"), "utf8");
  const examples = [...page.matchAll(/^```ts\n\/\/ ([\w-]+\.ts)\n([\s\S]*?)^```$/gm)].map(([, ...example]) => example);
  assert(examples.length > 0, "docs/library.md has no examples");
  const files = new Map([["use.ts", USE], ...examples]);
  for (const [file, code] of files) writeFileSync(join(cwd, file), code);
  const flags = "--strict --module nodenext --target es2023 --lib es2023 --types node --pretty false".split(" ");
  const tsc = [process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...flags, ...files.keys()];
  run(cwd, ...tsc, "--skipLibCheck");
  assert.equal(run(cwd, process.execPath, "use.js").trim(), "0 unchanged 0");
  passed("the library, with types");

  const strict = attempt(cwd, ...tsc, "--noEmit", "--skipLibCheck", "false");
  const errors = strict.stdout.split("\n").filter((line) => line.includes("error TS"));
  assert(strict.status === 0 || errors.length > 0, `tsc did not run: ${strict.stderr}`);
  const ownerOf = (line) => /node_modules\/(?!.*node_modules\/)([^/]+)/.exec(line.split("(")[0])?.[1] ?? name;
  assert.deepEqual(
    errors.filter((line) => ownerOf(line) === name),
    [],
  );
  passed(`our declarations without skipLibCheck (errors in dependencies' own: ${errors.length})`);

  const after = stateOf(modules);
  assert.deepEqual(
    after.filter((entry) => !before.has(entry)),
    [],
    "Something was written inside node_modules.",
  );
  passed("nothing written inside node_modules");
}

/** Packs a copy of the tree, since packing builds, and old files in a checkout's dist/ would be packed too. */
function pack(temp) {
  const copy = join(temp, "tree");
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
  run(copy, "npm", "pack", "--pack-destination", temp);
  return join(temp, `${name}-${version}.tgz`);
}

const temp = mkdtempSync(join(tmpdir(), "baton-package-"));
try {
  const sources = { tarball: pack(temp), git: `git+${pathToFileURL(root)}` };
  for (const [kind, source] of Object.entries(sources)) {
    console.log(`From ${kind}:`);
    try {
      check(join(temp, kind), source);
    } catch (error) {
      console.error(`  FAILED ${error.message}`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(temp, { recursive: true, force: true });
}
