import { shellWord } from "../../agents/shell.js";
import { plural } from "../format.js";
import { loadConfig } from "../routines/config.js";
import { ARMS, evidenceDir, type GateOptions, gate } from "../routines/gate.js";
import { isSettled, lessonIn, lessonsIn, withdraw } from "../routines/lessons.js";
import { type Proposing, propose } from "../routines/propose.js";
import { lessonPieces } from "../routines/text.js";
import { withStore } from "../store/store.js";
import type { ConfigFlags } from "./routines.js";
import { print } from "./show.js";
import { say } from "./terminal.js";
import { watching } from "./watch.js";

export async function proposeCommand(
  routine: string,
  paths: string[],
  flags: ConfigFlags & Omit<Proposing, "routine" | "paths">,
): Promise<void> {
  const config = loadConfig(flags.config);
  const proposed = await withStore(config.store, (store) => propose(store, config, { ...flags, routine, paths }));
  const { lesson, leftOut, earlierTries } = proposed;
  const lines = [
    `Left out: ${plural(leftOut.source, "scenario")} that it came from, and ${leftOut.test} tagged test.`,
    `Earlier tries on these scenarios: ${earlierTries}.`,
    `Next: baton lesson gate ${lesson.id}`,
  ];
  print(proposed, [...lessonPieces(lesson), { list: lines }], flags);
}

export async function gateCommand(
  id: number,
  { config: file, json, ...limits }: ConfigFlags & GateOptions,
): Promise<void> {
  const config = loadConfig(file);
  const [before, lesson] = await withStore(
    config.store,
    async (store) =>
      [
        lessonIn(store, id),
        await watching(undefined, true, (watch) => gate(store, config, id, { ...limits, ...watch })),
      ] as const,
  );
  const lines = [
    ...(isSettled(before) ? ["It had this verdict already. A lesson gets one, so nothing was run."] : []),
    isSettled(lesson)
      ? `Evidence: baton compare ${ARMS.map((arm) => shellWord(evidenceDir(config, lesson, arm))).join(" ")}`
      : `The evidence is not complete, so this is not final. Go on with: baton lesson gate ${id}`,
  ];
  print({ lesson }, [...lessonPieces(lesson), { list: lines }], { json });
  process.exitCode = lesson.state === "PROMOTED" ? 0 : lesson.state === "ARCHIVED" ? 1 : 3;
}

export async function listCommand(flags: ConfigFlags): Promise<void> {
  const lessons = await withStore(loadConfig(flags.config).store, lessonsIn);
  const none = [{ text: "No lessons yet. See: baton lesson propose --help" }];
  print({ lessons }, lessons.length > 0 ? lessons.flatMap(lessonPieces) : none, flags);
}

export async function withdrawCommand(id: number, flags: ConfigFlags): Promise<void> {
  await withStore(loadConfig(flags.config).store, (store) => withdraw(store, id));
  say(`Withdrew lesson ${id}. Runs that start from now on do not read it.`);
}
