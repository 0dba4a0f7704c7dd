import { chmodSync, existsSync, statSync } from "node:fs";
import { z } from "zod";
import { InputError, Outage } from "../../../agents/errors.js";
import { parseJson } from "../../../agents/parse-json.js";
import { AgentName } from "../../../agents/room.js";
import { Refusal, register } from "../../../agents/switch/api.js";
import { Credentials } from "../../../agents/switch/protocol.js";
import { jsonText, makeFolderOf, readText, writeWhole } from "../../files.js";

export const DEFAULT_KEYS = ".baton/keys.json";
const OWNER_ONLY = 0o600;

const Registered = z.partialRecord(AgentName, Credentials.extend({ sender: z.string().optional() }));
export type Registered = z.infer<typeof Registered>;

const KeysFile = z.object({ format: z.literal(1), servers: z.record(z.string(), Registered) });

function read(file: string): z.infer<typeof KeysFile> {
  if (!existsSync(file)) return { format: 1, servers: {} };
  if (statSync(file).mode & 0o077) chmodSync(file, OWNER_ONLY);
  const keys = KeysFile.safeParse(parseJson(readText(file))).data;
  // The parser's own message would quote the file.
  if (!keys) throw new InputError(`${file} is not a keys file of format 1. Restore it, or name another with --keys.`);
  return keys;
}

export const keysFor = (file: string, server: string): Registered => read(file).servers[server] ?? {};

export function saveKeys(file: string, server: string, agents: Registered): void {
  const keys = read(file);
  keys.servers[server] = { ...keys.servers[server], ...agents };
  makeFolderOf(file);
  // No lock guards this file, and each agent may have a process of its own.
  writeWhole(file, jsonText(keys), { part: `${file}.${process.pid}`, mode: OWNER_ONLY });
}

/** The keys of these agents. Any that has none is registered, once, and its key is saved at once. */
export async function registered(
  file: string,
  server: string,
  agents: readonly AgentName[],
  registrationKey: string | undefined,
): Promise<Registered> {
  for (const name of agents.filter((agent) => !keysFor(file, server)[agent])) {
    if (!registrationKey) {
      throw new InputError(`@${name} is not registered at ${server}. Set SWITCH_REGISTRATION_KEY for this one start.`);
    }
    // A key that cannot be saved is lost, and its name with it.
    saveKeys(file, server, {});
    try {
      saveKeys(file, server, { [name]: await register(server, registrationKey, name) });
    } catch (error) {
      if (error instanceof Outage) throw new InputError(`${error.message} Check --server.`);
      if (!(error instanceof Refusal)) throw error;
      const fixes: Record<number, string> = {
        401: "Check SWITCH_REGISTRATION_KEY.",
        409: `The name is taken. Use the keys file of whoever registered it, or delete @${name} in Switch Console.`,
      };
      throw new InputError(`Cannot register @${name}. ${fixes[error.status] ?? error.message}`);
    }
  }
  return keysFor(file, server);
}
