import { type Command, InvalidArgumentError, Option } from "commander";
import { warn } from "./terminal.js";

function numeric(wanted: string, fits: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (Number.isFinite(value) && fits(value)) return value;
    throw new InvalidArgumentError(`Write ${wanted}.`);
  };
}

export const whole = numeric("a whole number", (value) => Number.isInteger(value) && value >= 0);
export const count = numeric("a whole number above 0", (value) => Number.isInteger(value) && value > 0);
export const amount = numeric("a number above 0", (value) => value > 0);
const nonNegative = numeric("a number, 0 or more", (value) => value >= 0);
const rate = numeric("a rate from 0 to 1, like 0.8", (value) => value >= 0 && value <= 1);

const orNone =
  (parse: (text: string) => number) =>
  (text: string): number | string =>
    text === "none" ? text : parse(text);
export const collect = (text: string, before: string[] = []): string[] => [...before, text];

/** A repeatable flag with fixed values. Commander's own check is lost once a flag has a parser. */
export const oneOf = (flags: string, description: string, values: string[]): Option =>
  new Option(flags, description).choices(values).argParser((text, before?: string[]) => {
    if (!values.includes(text)) throw new InvalidArgumentError(`Use one of: ${values.join(", ")}.`);
    return collect(text, before);
  });

function threshold(text: string, before: Record<string, number> = {}): Record<string, number> {
  const [metric = "", limit, extra] = text.split("=");
  if (limit === undefined || extra !== undefined)
    throw new InvalidArgumentError("Write METRIC=RATE, like extraction.exact=0.8.");
  if (metric.trim() in before) throw new InvalidArgumentError("That metric already has this threshold. Give it once.");
  return { ...before, [metric.trim()]: rate(limit) };
}

function price(text: string): Record<string, number | undefined> {
  const [input, output, cached, cacheWrite, extra] = text.split(",").map(nonNegative);
  if (output === undefined || extra !== undefined)
    throw new InvalidArgumentError("Write IN,OUT[,CACHED[,CACHE_WRITE]], like 3,15,0.3.");
  return { input, output, cached, cacheWrite };
}

/** Flags that few runs need. `--help` leaves them out, and `--help-all` has them. */
export const rare = (flags: string, description: string): Option => new Option(flags, description).hideHelp();

const ROLES = ["drafter", "checker"];
const MODEL_NAMES =
  'anthropic:M, openai:M, openai-responses:M, claude-code[:M], codex[:M], local:FILE.gguf, "command:PROGRAM" or rules (the default, except in a live room)';

/** Turns `--model` and `--strategy` into each role's own flag, where that is not given. */
function shareAmongRoles(flags: Record<string, unknown>): void {
  for (const role of ROLES) if (flags.model) flags[role] ??= flags.model;
  const asking = ROLES.filter((role) => [flags[role] ?? []].flat().some((name) => name !== "rules" && name !== "none"));
  // With no model at all, the run refuses the strategy and says why.
  for (const role of asking.length > 0 ? asking : ROLES)
    if (flags.strategy) flags[`${role}Strategy`] ??= flags.strategy;
}

/** With `several`, each flag but the settings may be given more than once. */
export function withModels(command: Command, several = false): Command {
  const add = (option: Option, parse: (text: string) => unknown = String): void => {
    const gather = (text: string, before: unknown[] = []): unknown[] => [...before, parse(text)];
    command.addOption(several ? option.argParser(gather) : option.argParser(parse));
  };
  command.optionsGroup(several ? "Agents (each flag may be repeated):" : "Agents:");
  add(new Option("--model <model>", `for both agents: ${MODEL_NAMES}`));
  add(
    new Option(
      "--strategy <name>",
      "for both: single (default), or stepwise: many narrow questions, for a small model",
    ),
  );
  for (const role of ROLES) {
    add(new Option(`--${role} <model>`, `the ${role}'s own model${role === "checker" ? ", or none" : ""}`));
    add(new Option(`--${role}-prompt <file>`, "a prompt file, or text or json for a shipped one"));
    add(new Option(`--${role}-strategy <name>`, "its own strategy"));
  }
  command.hook("preAction", () => shareAmongRoles(command.opts()));
  for (const role of ROLES) {
    command
      .addOption(rare(`--${role}-max-tokens <n>`, "cap on the tokens of one reply").argParser(count))
      .addOption(rare(`--${role}-temperature <t>`, "sent only when given").argParser(nonNegative))
      .addOption(rare(`--${role}-effort <level>`, "reasoning effort, in the provider's words"));
    add(rare(`--${role}-price <in,out>`, "for a million tokens: IN,OUT[,CACHED[,CACHE_WRITE]]"), price);
  }
  return command;
}

/** People are waiting in a live room, so a model that hangs is given up sooner than in a run. */
export const LIVE_TIMEOUT_SECONDS = 90;

export function withLimits(command: Command, live = false): Command {
  const timeout = `for one call with its retries (default: ${live ? LIVE_TIMEOUT_SECONDS : 600})`;
  return command
    .optionsGroup("Limits, for the whole run:")
    .option("--concurrency <n>", "calls at once (default: 4)", count)
    .option("--max-calls <n>", "cap on calls, with retries and mending", whole)
    .addOption(rare("--max-tokens <n>", "cap on tokens; none removes it").argParser(orNone(count)))
    .addOption(rare("--max-cost <amount>", "cap on cost; needs prices; none removes it").argParser(orNone(amount)))
    .addOption(rare("--max-seconds <n>", "cap on wall time").argParser(amount))
    .addOption(rare("--rpm <n>", "calls a minute for each server").argParser(amount))
    .addOption(new Option("--timeout <seconds>", timeout).hideHelp(!live).argParser(amount))
    .addOption(rare("--queue <url>", "send the calls to workers through this Redis"));
}

export function withVerdict(command: Command): Command {
  return command
    .option("--metric <name>", "judge this metric, not the headline ones")
    .option("--margin <rate>", "the loss to rule out for `unchanged` (default: 0.10)", rate)
    .option("--allow-undetermined", "exit 0 when complete evidence cannot tell")
    .option("--shared", "judge the scenarios that both runs have unchanged, and list the others");
}

export function withGate(command: Command): Command {
  return withVerdict(
    command
      .optionsGroup("Gate:")
      .option("--min <metric=rate>", "fail below this rate (repeatable)", threshold)
      .option("--max <metric=rate>", "fail above this rate (repeatable)", threshold)
      .option("--baseline <dir>", "compare with this run, and pay only for requests that differ from its own")
      .option("--failed <dir>", "play only the scenarios that this run got wrong")
      .addOption(rare("--no-baseline", "leave out the baseline of baton.yaml"))
      .addOption(rare("--fresh", "make every call, and reuse no reply of the baseline"))
      .addOption(rare("--stop-early", "stop as soon as a regression against the baseline is certain")),
  );
}

export function withOutput(command: Command): Command {
  return command
    .optionsGroup("Output:")
    .option("--json", "print one JSON object")
    .option("--details", "also print the rates by kind of fault and by tag")
    .option("--junit <file>", "write JUnit XML")
    .option("--markdown <file>", "write a summary for a pull request");
}

/** Commander keeps only the last value of a flag that takes one, and says nothing. */
export function warnOfRepeatedFlags(command: Command): void {
  for (const option of command.options.filter(({ required, optional }) => required || optional)) {
    let given = 0;
    command.on(`option:${option.name()}`, () => {
      const gathers = option.parseArg !== price && typeof command.getOptionValue(option.attributeName()) === "object";
      if (++given === 2 && !gathers) warn(`${option.long} was given more than once. Only the last one is used.`);
    });
  }
  command.commands.forEach(warnOfRepeatedFlags);
}

function withExample(added: Command, example: string): Command {
  return added.addHelpText("after", `\nExample:\n  baton ${example}`).on("option:help-all", () => {
    for (const option of added.options) option.hideHelp(false);
    added.help();
  });
}

/** One of the commands that `main.ts` lists. */
export const named = (program: Command, name: string, example: string): Command =>
  withExample(program.commands.find((each) => each.name() === name) as Command, example);

/** A subcommand. */
export const command = (parent: Command, usage: string, description: string, example: string): Command =>
  withExample(parent.command(usage).description(description), example);

export const STORE = ["--store <file>", "the SQLite file (default: .baton/baton.db)"] as const;

export const withHelpAll = (added: Command): Command =>
  added.optionsGroup("Options:").option("--help-all", "show the rarer flags too");

export const withAddress = (added: Command): Command =>
  added
    .option("--port <n>", "0 takes any free one (default: 4780)", whole)
    .option("--host <address>", "any but loopback needs a token (default: 127.0.0.1)");
