import { once } from "node:events";
import type { Command } from "commander";
import { InputError } from "../../../agents/errors.js";
import { shellWord } from "../../../agents/shell.js";
import { LabelFolder } from "../../author/label/folder.js";
import { sitesIn } from "../../author/label/labels.js";
import { gatherOpinions } from "../../author/label/opinions.js";
import { LabelSession, labelApp } from "../../author/label/session.js";
import { plural } from "../../format.js";
import { type ListenOptions, listen } from "../../serve/server/guard.js";
import { collect, named, withAddress, withHelpAll, withLimits } from "../flags.js";
import { endWith, say, tell, warn } from "../terminal.js";
import { optionsOf, untilStopped, watching } from "../watch.js";

type LabelFlags = Record<string, unknown> & ListenOptions & { drafter?: string[] };

async function labelCommand(dir: string, { drafter = [], ...flags }: LabelFlags): Promise<void> {
  const token = flags.token || process.env.BATON_TOKEN || undefined;
  const folder = new LabelFolder(dir);
  const { files, problems } = folder.all();
  const sites = files.flatMap(sitesIn);
  if (sites.length === 0) {
    const hint = `Found nothing to label in ${dir}. Make scenarios from a chat first: baton import --help`;
    throw new InputError(problems.join("\n") || hint);
  }
  problems.forEach(warn);

  if (drafter.length > 0) tell(`Asking ${drafter.join(" and ")} for the tickets that are still open.`);
  else if (sites.some(({ isNew }) => isNew)) tell("The rules baseline proposes a ticket for each chat that has none.");
  const opinions = await watching(undefined, true, async (watch) => {
    const gathered = await gatherOpinions(sites, folder.dir, drafter, { ...optionsOf([], flags), ...watch });
    return watch.signal?.aborted ? undefined : gathered;
  });
  if (!opinions) {
    endWith(3);
    return;
  }
  const session = await LabelSession.open(folder, opinions);
  const progress = (): string => {
    const { labels } = session.queue();
    return `${labels.filter(({ state }) => state === "confirmed").length} of ${plural(labels.length, "label")} confirmed`;
  };
  await untilStopped(async (signal) => {
    const { server, url } = await listen(labelApp(session, token), { ...flags, token });
    say(`${progress()}. Open ${url}${token ? "/?token=TOKEN" : ""}`, "Each is saved as you confirm it. Ctrl-C stops.");
    if (!signal.aborted) await once(signal, "abort");
    server.close().closeAllConnections();
  });
  say(`${progress()}. To score them: baton eval ${shellWord(dir)}`);
}

export function declare(program: Command): void {
  const label = named(program, "label", "label scenarios --drafter openai:one-model --drafter openai:another")
    .option("--drafter <model>", "ask it too, and show disagreements first (repeatable)", collect)
    .option("--drafter-prompt <file>", "a prompt file, or text or json for a shipped one")
    .option("--drafter-strategy <name>", "single (default), or stepwise")
    .option("--token <token>", "ask every client for this; BATON_TOKEN keeps it out of the process list");
  withHelpAll(withLimits(withAddress(label))).action(labelCommand);
}
