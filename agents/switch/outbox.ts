import { Refusal, type SwitchApi } from "./api.js";
import type { Memory, Unsent } from "./memory.js";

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
