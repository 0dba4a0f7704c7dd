import type { Command } from "commander";
import { shellWord } from "../../../agents/shell.js";
import { plural } from "../../format.js";
import type { GateOptions } from "../../measure/improve/judge.js";
import { isSettled, type Lesson, statusOf } from "../../measure/improve/lessons.js";
import { loadConfig } from "../../serve/routines/config.js";
import { lessonIn, lessonsIn, withdraw } from "../../serve/routines/lesson-store.js";
import { evidenceDir, gate, type Proposing, propose } from "../../serve/routines/lessons.js";
import { evidenceLine, lessonPieces } from "../../serve/routines/view.js";
import { withStore } from "../../serve/store/store.js";
import { collect, count, named, withHelpAll, withLimits } from "../flags.js";
import { print } from "../show.js";
import { endWith, say } from "../terminal.js";
import { watching } from "../watch.js";
import { DRAFT_FLAG, JSON_FLAG, METRIC_FLAG, roleFlag } from "./improve.js";
import { type ConfigFlags, declaring } from "./routines.js";

const gateLine = ({ id, evidence }: Lesson, config: string | undefined): string =>
  [`baton lesson gate ${id}`, config && `--config ${shellWord(config)}`, evidence?.raise].filter(Boolean).join(" ");

async function proposeCommand(
  routine: string,
  paths: string[],
  flags: ConfigFlags & Omit<Proposing, "routine" | "paths">,
): Promise<void> {
  const config = loadConfig(flags.config);
  const proposed = await withStore(config.store, (store) => propose(store, config, { ...flags, routine, paths }));
  const { lesson, leftOut, learning, earlierTries } = proposed;
  const lines = [
    ...(learning
      ? [
          `The runs cover the routine's scenarios, so these were split. The lesson may come from: ${learning.join(", ")}.`,
          "A text that was written from misses in the others would flatter itself.",
        ]
      : []),
    `Left out: ${plural(leftOut.source, "scenario")} that it came from, and ${leftOut.test} tagged test.`,
    `Earlier tries on these scenarios: ${earlierTries}.`,
    `Next: ${gateLine(lesson, flags.config)}`,
  ];
  print(proposed, [...lessonPieces(lesson), { list: lines }], flags);
}

async function gateCommand(id: number, { config: file, json, ...limits }: ConfigFlags & GateOptions): Promise<void> {
  const config = loadConfig(file);
  await withStore(config.store, async (store) => {
    const before = lessonIn(store, id);
    const lesson = await watching(undefined, true, (watch) => gate(store, config, id, { ...limits, ...watch }));
    const lines = [
      ...(isSettled(before) ? ["It had this verdict already. A lesson gets one, so nothing was run."] : []),
      isSettled(lesson)
        ? evidenceLine(evidenceDir(config, lesson))
        : `The evidence is not complete, so this is not final. Go on with: ${gateLine(lesson, file)}`,
    ];
    print({ lesson }, [...lessonPieces(lesson), { list: lines }], { json });
    endWith(statusOf(lesson));
  });
}

async function listCommand(flags: ConfigFlags): Promise<void> {
  const lessons = await withStore(loadConfig(flags.config).store, lessonsIn);
  const none = [{ text: "No lessons yet. See: baton lesson propose --help" }];
  print({ lessons }, lessons.length > 0 ? lessons.flatMap(lessonPieces) : none, flags);
}

async function withdrawCommand(id: number, flags: ConfigFlags): Promise<void> {
  await withStore(loadConfig(flags.config).store, (store) => withdraw(store, id));
  say(`Withdrew lesson ${id}. No run that has yet to call its model reads it.`);
}

export function declare(program: Command): void {
  const example =
    'lesson propose nightly --role checker --from transcripts/RUN --text "Report only what the chat shows."';
  const lesson = named(program, "lesson", example).helpCommand(false);
  declaring(lesson, "propose <routine> [paths...]", "Register a lesson's text, metric and scenarios", example)
    .addOption(roleFlag())
    .requiredOption("--from <dir>", "a run that it came from; its scenarios are left out (repeatable)", collect)
    .option("--text <text>", "without it, a model drafts one from those runs' misses")
    .option(...DRAFT_FLAG)
    .option(...METRIC_FLAG)
    .option(...JSON_FLAG)
    .action(proposeCommand);
  const gating = declaring(lesson, "gate", "Evaluate with and without it, and give its verdict", "lesson gate 1")
    .argument("<id>", "its number", count)
    .option(...JSON_FLAG);
  withHelpAll(withLimits(gating)).action(gateCommand);
  declaring(lesson, "list", "Show each lesson and its verdict", "lesson list")
    .option(...JSON_FLAG)
    .action(listCommand);
  declaring(lesson, "withdraw", "Take one out of the prompts for good", "lesson withdraw 1")
    .argument("<id>", "its number", count)
    .action(withdrawCommand);
}
