import { join } from "node:path";
import { vi } from "vitest";
import { ledgerEventsOf } from "../../harness/serve/live/room-store.js";
import { DEFAULT_STORE, type Store, withStore } from "../../harness/serve/store/store.js";
import { folder, startBaton } from "../support.js";
import { discord, machine, ROOM } from "./accounts.js";
import { MockSwitch, REGISTRATION_KEY } from "./switch.js";

export const [HA, DUNG, MAI] = ["Ha", "Dung", "Mai"].map((name) => discord(name, "member"));
/** A drafter that runs elsewhere. */
export const DRAFTER = machine("night-drafter");
export const LEDGER_ONLY = ["--agent", "ledger", "--baton-id", DRAFTER.sender];

export const until = <T>(holds: () => T | Promise<T>) => vi.waitUntil(holds, { timeout: 60_000, interval: 10 });

export const ticket = (version: number, promises: Record<string, string>) =>
  [
    `[BATON v${version}]`,
    ...Object.entries(promises).map(([id, due]) => `${id} | promise: ${due} | waiting: L2 | owner: ? | source: Ha`),
  ].join("\n");

export const inStore = <T>(cwd: string, work: (store: Store) => T) => withStore(join(cwd, DEFAULT_STORE), work, true);

export const storedEvents = (cwd: string, room = ROOM) => inStore(cwd, (store) => ledgerEventsOf(store, room));

/** Kills the process, and saves the wait for its leases to run out. */
export async function kill({ child, ended }: ReturnType<typeof startBaton>, cwd: string) {
  child.kill("SIGKILL");
  await ended;
  await inStore(cwd, (store) => store.run("UPDATE leases SET expires = 0"));
}

/** A mock Switch, and a folder from which `baton join` reaches it with these flags. */
export async function access(flags: string[] = LEDGER_ONLY, settings: Partial<MockSwitch> = {}, env = {}) {
  const [mock, cwd] = [await MockSwitch.start(settings), folder()];
  const args = ["join", "--server", mock.url, "--room", ROOM, "--zone", "UTC", "--model", "rules", ...flags];
  const start = (more = {}, where = cwd) =>
    startBaton(args, { cwd: where, env: { SWITCH_REGISTRATION_KEY: REGISTRATION_KEY, ...env, ...more } });
  const serve = async (agents = ["ledger"]) => {
    const started = start();
    const { child, output } = started;
    await until(() => {
      if (child.exitCode !== null || child.signalCode) throw new Error(child.signalCode ?? output.stderr);
      return agents.every((name) => output.stdout.includes(`@${name} is serving`));
    });
    return started;
  };
  /** Says something, and gives the agent's next post. */
  const ask = async (from: Parameters<MockSwitch["say"]>[0], text: string, agent = "ledger") => {
    mock.say(from, text);
    const before = mock.wordsOf(agent).length;
    return until(() => mock.wordsOf(agent)[before]);
  };
  return { mock, cwd, start, serve, ask };
}
