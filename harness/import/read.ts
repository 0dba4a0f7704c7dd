import type { Chosen } from "./choose.js";
import { type Input, inMemory, textOf } from "./input.js";
import { MAX_TEXT_BYTES, refuseLarger } from "./limits.js";
import type { Reading } from "./reading.js";
import { SOURCES } from "./sources/index.js";
import { NoChat } from "./sources/no-chat.js";

/** How much of a file's start tells its source. */
const START = 64 * 1024;

/** Empties the lines of a code fence around the whole text, so that the others keep their numbers. */
async function withoutFence(input: Input): Promise<Input> {
  refuseLarger(input.size, MAX_TEXT_BYTES, input.name);
  const [, above, inside] = /^(\s*)```\w* *(\n.*\n)```$/s.exec((await textOf(input)).trimEnd()) ?? [];
  return inside === undefined ? input : inMemory(input.name, above + inside, input.beside);
}

async function readOne(given: Input, reading: Reading): Promise<void> {
  const opening = await textOf(given, START);
  const input = /^\s*```/.test(opening) ? await withoutFence(given) : given;
  const start = input === given ? opening : await textOf(input, START);
  if (start.trim() === "" && input.size < START && !input.isRun)
    throw new NoChat(`${input.name}: The file is empty. Name a chat that has messages.`);
  await SOURCES.find((source) => source.fits(start, input))?.read(input, reading);
}

const noChats = (names: string): string => `Found no messages in ${names}.`;

/** Reads each file by its source. The content tells which, since people name files as they like. */
export async function readAll(inputs: Chosen[], reading: Reading, onFile?: (done: number) => void): Promise<void> {
  for (const [index, input] of inputs.entries()) {
    onFile?.(index);
    reading.begin(input);
    try {
      await readOne(input, reading);
    } catch (error) {
      if (!(error instanceof NoChat && input.found && inputs.length > 1)) throw error;
      reading.gather(noChats, input.name);
    }
  }
  reading.end();
}
