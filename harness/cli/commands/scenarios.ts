import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../../agents/errors.js";
import { Role } from "../../../agents/model.js";
import { shellWord } from "../../../agents/shell.js";
import { type ShiftsOptions, shifts } from "../../author/shifts/shifts.js";
import { bundled } from "../../files.js";
import { plural } from "../../format.js";
import { shippedPrompt } from "../../measure/run/role-pins.js";
import { DESK_FILE, loadDesk, loadScenarios } from "../../scenario/load.js";
import { checkpointsOf } from "../../scenario/steps.js";
import { count, named } from "../flags.js";
import { say, warn } from "../terminal.js";

function validateCommand(paths: string[]): void {
  const desks = paths.filter((path) => DESK_FILE.test(path));
  desks.forEach(loadDesk);
  const loaded = desks.length === paths.length ? [] : loadScenarios(paths);
  for (const { warnings } of loaded) warnings.forEach(warn);
  const all = loaded.flatMap(({ scenario }) => scenario.steps);
  const steps = all.filter((step) => !step.unconfirmed);
  const unconfirmed = all.length - steps.length;
  const counts = [
    plural(loaded.length, "scenario"),
    plural(steps.filter(({ draft }) => draft).length, "draft"),
    plural(steps.filter(({ review }) => review).length, "review"),
    plural(steps.flatMap(checkpointsOf).length, "checkpoint"),
    ...(unconfirmed > 0 ? [`${plural(unconfirmed, "unconfirmed label")} (not scored)`] : []),
  ];
  say(`Valid: ${loaded.length > 0 ? counts.join(", ") : plural(desks.length, "desk")}.`);
}

function initCommand(dir = "."): void {
  const starter = bundled("rehearsals", "starter");
  const files = new Map([
    ...readdirSync(starter, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(starter, name)).isFile())
      .map((name) => [join(dir, name), join(starter, name)] as const),
    ...Role.options.map((role) => [join(dir, "prompts", `${role}.md`), shippedPrompt(role)] as const),
    [join(dir, "scenarios", "scenario.schema.json"), bundled("docs", "scenario.schema.json")],
  ]);
  const taken = [...files.keys()].filter((file) => existsSync(file));
  if (taken.length > 0) {
    throw new InputError(
      `Nothing was written, because these exist: ${taken.join(", ")}. Name another folder: baton init DIR`,
    );
  }
  for (const [file, source] of files) {
    mkdirSync(dirname(file), { recursive: true });
    copyFileSync(source, file);
  }
  const ignore = join(dir, ".gitignore");
  if (!existsSync(ignore)) writeFileSync(ignore, "node_modules/\ntranscripts/\n.baton/\nbaton.xml\n");
  const next = [
    "Next, with no key:",
    ...(dir === "." ? [] : [`  cd ${shellWord(dir)}`]),
    "  baton eval",
    "Then name your model in baton.yaml, edit a prompt, and run that again.",
  ];
  say(...[...files.keys()].map((file) => `Wrote ${file}`), "", ...next);
}

function shiftsCommand(desk: string, flags: Omit<ShiftsOptions, "desk">): void {
  const files = shifts({ ...flags, desk });
  say(
    `Wrote ${plural(files.length, "shift")} to ${flags.out}. Generated chat is narrower than a team's own.`,
    `Next: baton eval ${shellWord(flags.out)}`,
  );
}

const sizes = (text: string, before: number[] = []): number[] => [...before, ...text.split(",").map(count)];

export function declare(program: Command): void {
  named(program, "init", "init").action(initCommand);
  named(program, "shifts", "shifts support.desk.yaml --count 24 --messages 50,150,500 --out shifts")
    .option("--count <n>", "how many shifts in all (default: 24)", count)
    .option("--messages <n>", "messages in each; the shifts take several sizes in turn (default: 50,150,500)", sizes)
    .option("--cases <n>", "cases in each (default: one for every 12 messages)", count)
    .option("--seed <text>", "another seed gives other shifts (default: 1)")
    .option("--out <dir>", "the folder to write to", "shifts")
    .action(shiftsCommand);
  named(program, "validate", "validate scenarios").action(validateCommand);
}
