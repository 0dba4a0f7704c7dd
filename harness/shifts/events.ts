import type { Kind } from "./wording.js";

/** What is true of a case. Times are minutes since the midnight before the shift. */
export interface State {
  open: boolean;
  due: number | null;
  channel: string | null;
  waiting: string | null;
  owner: string | null;
  /** Who has claimed it with the ledger. */
  holder: string | null;
  /** The one person who may contact its customer. */
  onlyBy: string | null;
  /** A channel that its holder means to use against the customer's wish. */
  plan: string | null;
}

/** One thing that a message says. */
export interface ShiftEvent {
  kind: Kind | "claimed";
  id?: string;
  /** What it settles about the case. */
  sets?: Partial<State>;
  /** What its words name besides, which changes nothing. */
  names?: { due?: number; channel?: string; oldChannel?: string; waiting?: string; person?: string; span?: number };
}

export interface Said {
  at: number;
  from: string;
  events: ShiftEvent[];
  /** The person whose earlier question this answers. */
  answers?: string | undefined;
}

export interface Case extends State {
  id: string;
  /** Each value that a field has had, the oldest first. */
  values: { [F in keyof State]?: State[F][] };
  /** The number of the message that last stated each field. */
  stated: Partial<Record<keyof State, number>>;
  /** The customer asked for the channel, and was not merely offered it. */
  channelAsked: boolean;
  /** The last message that changed its promise or whom it waits on. */
  source: Said;
}

export type Cases = Map<string, Case>;

const UNKNOWN: State = {
  open: false,
  due: null,
  channel: null,
  waiting: null,
  owner: null,
  holder: null,
  onlyBy: null,
  plan: null,
};

/** Folds a message into the truth. Nothing else that people say changes it. */
export function fold(cases: Cases, said: Said, number: number): void {
  for (const { kind, id, sets } of said.events) {
    if (id === undefined || !sets) continue;
    const known = cases.get(id) ?? { ...UNKNOWN, id, values: {}, stated: {}, channelAsked: false, source: said };
    cases.set(id, known);
    for (const field of Object.keys(sets) as (keyof State)[]) {
      const values: unknown[] = known.values[field] ?? [];
      known.stated[field] = number;
      if (values.length > 0 && known[field] === sets[field]) continue;
      Object.assign(known.values, { [field]: [...values, sets[field]] });
      if (field === "due" || field === "channel" || field === "waiting") known.source = said;
      if (field === "channel") known.channelAsked = kind === "channelChanged";
    }
    Object.assign(known, sets);
  }
}
