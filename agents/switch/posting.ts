import { inAnyLanguage, readBlock, readCommands } from "../../ledger/index.js";
import { AGENT_NAME, type AgentName, type Message } from "../room.js";
import { Refusal, type SwitchApi } from "./api.js";
import type { Memory, Roster, Unsent } from "./protocol.js";

/** Discord's limit is 2,000. */
export const MAX_POST = 1900;

const PING = new RegExp(`@(?!${AGENT_NAME})|<!`, "giu");

/** A try at a command, which gets help if it is faulty. */
const COMMAND = new RegExp(
  String.raw`^@ledger (?:${inAnyLanguage(({ commands }) => Object.values(commands).flat())})(?![\p{L}\d])`,
  "imu",
);

// A line that is too long by itself breaks at a space, if it has one. A character may take two units.
const PIECE = new RegExp(String.raw`.{1,${MAX_POST / 2 - 1}}(?:\s|$)|.{1,${MAX_POST / 2}}`, "gsu");

/** Text that pings no person, role or channel, and gives the room no `!command`. */
export function defused(text: string): string {
  return text.replace(PING, (mark) => (mark === "@" ? "＠" : "<！")).replace(/^!/, "！");
}

/** Splits a long reply at line ends. A ticket or a review stays whole, since the ledger would end what it left out. */
export function postsOf(text: string, from?: AgentName): string[] {
  if (text.length <= MAX_POST || readBlock(text) || from === "checker") return [text];
  const lines = text.split(/(?<=\n)/).flatMap((line) => (line.length > MAX_POST ? (line.match(PIECE) ?? []) : [line]));
  const posts = [""];
  for (const line of lines) {
    if (Number(posts.at(-1)?.length) + line.length > MAX_POST) posts.push("");
    posts[posts.length - 1] += line;
  }
  return posts.map((post) => defused(post.trim())).filter(Boolean);
}

/**
 * Whether a machine's mention deserves an answer. Switch posts notices under an agent's own name,
 * so only one of the three agents counts, and only in Baton's own formats.
 */
export function isMeantFor(agent: AgentName, { from, text, review }: Message, { agents }: Roster): boolean {
  if (agent === "ledger") return COMMAND.test(text) || readCommands(text).some(({ name }) => name !== "help");
  if (from.id === agents.baton) return readBlock(text) !== undefined;
  return Boolean(review?.findings.length);
}

/** Switch's line for each change to a document or a role. */
export const isNotice = ({ from, text }: Message): boolean => from.kind === "agent" && /^(?:📄|🗑|🎭)/u.test(text);

/** Refusals of one text, such as by the content guardrail. The next may still go out. */
const TEXT_REFUSED = [400, 413, 422];

/** Posts each stored reply once, in order. `self` is the agent's sender id. */
export async function sendUnsent(
  api: SwitchApi,
  memory: Memory,
  self: string,
  onSent: (id: string, text: string) => void,
): Promise<void> {
  // Posts have no idempotency key, so after an uncertain try only the history can tell.
  const alreadyPosted = async ({ text, since }: Unsent): Promise<string | undefined> =>
    (await api.history(since)).find(
      ({ id, sender, body }) => sender === self && body?.trim() === text.trim() && !memory.hasSeen(id),
    )?.id;

  const sendNext = async (): Promise<boolean> => {
    const unsent = memory.nextUnsent();
    if (!unsent) return false;
    let id = unsent.tried ? await alreadyPosted(unsent) : undefined;
    memory.markTried(unsent.id);
    try {
      id ??= await api.post(unsent.text);
    } catch (error) {
      if (!(error instanceof Refusal && TEXT_REFUSED.includes(error.status))) throw error;
      api.warn(`A reply was not posted. ${error.message}`);
    }
    memory.markSent(unsent.id, id);
    if (id !== undefined) onSent(id, unsent.text);
    return true;
  };
  while (await api.patiently(sendNext));
}
