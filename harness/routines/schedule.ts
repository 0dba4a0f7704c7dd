import { Cron } from "croner";
import type { Store } from "../store/store.js";
import type { Config, Routine } from "./config.js";
import { leasesIn } from "./leases.js";
import { ownScope } from "./routine.js";

export function nextSlot({ schedule }: Routine, after: number): number | undefined {
  return schedule && new Cron(schedule.cron, { timezone: schedule.zone }).nextRun(new Date(after))?.getTime();
}

export const isUnderWay = (store: Store, name: string): boolean =>
  leasesIn(store).some(({ scope }) => scope === ownScope(name));

/** Says which routines this process is to fire. Slots that passed while no server was up are not made up for. */
export class Schedule {
  private readonly slots = new Map<string, number | undefined>();

  constructor(
    private readonly store: Store,
    private readonly config: Config,
  ) {
    for (const [name, routine] of Object.entries(config.routines)) this.slots.set(name, nextSlot(routine, store.now()));
  }

  /** However many slots a routine has missed since the last call, it is due once. */
  due(): string[] {
    const now = this.store.now();
    return Object.entries(this.config.routines).flatMap(([name, routine]) => {
      const slot = this.slots.get(name);
      if (slot === undefined || slot > now) return [];
      this.slots.set(name, nextSlot(routine, now));
      return this.claim(name, slot) ? [name] : [];
    });
  }

  /** Of several servers, the first to write a slot has it. */
  private claim(name: string, slot: number): boolean {
    const { store } = this;
    return store.change(() => {
      if (store.get("SELECT 1 FROM firings WHERE routine = ? AND slot >= ?", name, slot)) return false;
      store.run("INSERT INTO firings (routine, slot) VALUES (?, ?)", name, slot);
      const free = !isUnderWay(store, name);
      store.log(free ? "routine.fired" : "routine.skipped", name, { slot });
      return free;
    });
  }
}
