import { type Command, Option } from "commander";
import { LANGUAGE_CODES } from "../../../ledger/languages/index.js";
import {
  amount,
  collect,
  command,
  count,
  oneOf,
  rare,
  withAddress,
  withHelpAll,
  withLimits,
  withModels,
} from "../flags.js";

const reader = () => import("../ledger.js");
const STORE = ["--store <file>", "the SQLite file (default: .baton/baton.db)"] as const;

function withLive(added: Command): Command {
  added
    .option(...STORE)
    .option("--advisories <topic>", "let the agents read this topic's advisories (repeatable)", collect)
    .addOption(rare("--read-limit <n>", "characters of chat that an agent reads (default: 100000)").argParser(count))
    .addOption(rare("--lease-seconds <n>", "how long a dead process keeps the room (default: 10)").argParser(amount))
    .addOption(rare("--out <dir>", "the record's folder (default: transcripts/<run id>)"));
  return withHelpAll(withLimits(withModels(added), true));
}

export function addLive(program: Command): void {
  program.commandsGroup("Live handovers:");
  withLive(
    withAddress(
      command(
        program,
        "room <desk>",
        "Host a room with a chat page and the three agents",
        "room scenarios/support.desk.yaml",
      ),
    )
      .option("--room <name>", "its name in the store (default: handover)")
      .option("--new-links", "void everyone's link, and print new ones"),
  ).action(async (desk, flags) => (await import("../room.js")).roomCommand(desk, flags));

  const join = command(
    program,
    "join",
    "Put the agents in a Switch room",
    "join --server https://switch.example.com --room ROOM_ID --zone Europe/Dublin",
  )
    .requiredOption("--server <url>", "the Switch server")
    .requiredOption("--room <id>", "the room's id")
    .requiredOption("--zone <zone>", "the team's time zone, like Europe/Dublin")
    .addOption(new Option("--language <language>", "of the ledger's replies (default: en)").choices(LANGUAGE_CODES))
    .option("--safeguards", "only a person closes a promise, and each version is reviewed (R7, R8)")
    .addOption(oneOf("--agent <name>", "only this agent (repeatable)", ["ledger", "baton", "checker"]))
    .option("--person <sender-id>", "someone who may claim (repeatable)", collect)
    .option("--lead <sender-id>", "someone who may also release anyone's claim (repeatable)", collect)
    .addOption(rare("--trust-chat-accounts", "let any Discord or Slack account claim, other teams' bots too"))
    .addOption(rare("--keys <file>", "the agents' keys (default: .baton/keys.json)"));
  for (const agent of ["baton", "checker", "ledger"])
    join.addOption(rare(`--${agent}-id <sender-id>`, `of a @${agent} that runs elsewhere`));
  withLive(join).action(async (flags) => (await import("../join.js")).joinCommand(flags));

  const ledger = command(
    program,
    "ledger",
    "Ask a live room's store who accepted what",
    "ledger history SR-1077",
  ).helpCommand(false);
  const reading = (added: Command): Command =>
    added
      .option(...STORE)
      .option("--room <name>", "needed when the store has several")
      .option("--json", "print one JSON object");
  reading(command(ledger, "status", "Show each open case and its holder", "ledger status")).action(async (flags) =>
    (await reader()).statusCommand(flags),
  );
  reading(
    command(ledger, "history [case]", "Show who accepted which promise, and when", "ledger history SR-1077"),
  ).action(async (id, flags) => (await reader()).historyCommand(id, flags));
  reading(
    command(
      ledger,
      "report",
      "List every case, its promises and claims, and how it left",
      "ledger report --since 14:00",
    ),
  )
    .option("--since <when>", 'only cases open then or later: 14:00, 2026-11-06 or "2026-11-06 14:00"')
    .addOption(new Option("--csv", "print CSV for a spreadsheet").conflicts("json"))
    .action(async (flags) => (await reader()).reportCommand(flags));
}
