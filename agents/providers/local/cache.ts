import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Sequence, Token } from "./library.js";

/** Fewer tokens than this are read again about as fast as they are copied. */
const WORTH_COPYING = 32;
/** A cached prompt's worth halves when this many calls have passed it by. */
const HALF_LIFE = 32;

export function sharedLength(a: readonly Token[], b: readonly Token[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** node-llama-cpp's public way to copy a sequence is through a file. */
async function copy(from: Sequence, to: Sequence): Promise<void> {
  const dir = await mkdtemp(join(tmpdir(), "baton-"));
  try {
    await from.saveStateToFile(join(dir, "state"));
    await to.loadStateFromFile(join(dir, "state"), { acceptRisk: true });
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/** Keeps the model's state for several prompts, one in each sequence. */
export class PrefixCache {
  private readonly slots: { sequence: Sequence; usedAt: number }[];
  private calls = 0;

  constructor(sequences: Sequence[]) {
    this.slots = sequences.map((sequence) => ({ sequence, usedAt: 0 }));
  }

  /**
   * Gives a sequence that holds the longest cached start of the prompt. Going on in the best match would overwrite it,
   * though two prompts may share only their first lines. So the sequence that loses least is taken, and gets a copy.
   */
  async take(prompt: Token[]): Promise<Sequence> {
    this.calls++;
    const held = this.slots.map((slot) => ({ slot, tokens: slot.sequence.contextTokens }));
    const rated = held.map(({ slot, tokens }) => {
      const shared = sharedLength(tokens, prompt);
      const elsewhere = held.map((other) => (other.slot === slot ? shared : sharedLength(tokens, other.tokens)));
      const loss = (tokens.length - Math.max(...elsewhere)) * 0.5 ** ((this.calls - slot.usedAt) / HALF_LIFE);
      return { slot, shared, loss };
    });
    const best = rated.reduce((a, b) => (b.shared > a.shared ? b : a));
    const cost = ({ shared, loss }: typeof best): number => loss + Math.min(best.shared - shared, WORTH_COPYING);
    const { slot, shared } = rated.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    slot.usedAt = this.calls;
    // A copy lacks the checkpoints with which a recurrent or sliding-window model goes back.
    if (best.shared - shared >= WORTH_COPYING && !slot.sequence.needsCheckpoints) {
      // A full disk costs only time: the prompt is then read again.
      await copy(best.slot.sequence, slot.sequence).catch(() => slot.sequence.adaptStateToTokens([], false));
    }
    // The last token is always read, because that gives the choice of the next.
    await slot.sequence.adaptStateToTokens(prompt.slice(0, -1), false);
    return slot.sequence;
  }
}
