import { z } from "zod";
import { LedgerEvent } from "./events.js";
import { emptyLedger, evolve, type Ledger, pastOf } from "./state.js";

/** A ledger as plain data, fit for JSON: the events that made it. */
export const SavedLedger = z.object({ format: z.literal(1), events: z.array(LedgerEvent) });
export type SavedLedger = z.infer<typeof SavedLedger>;

export const saveLedger = (ledger: Ledger): SavedLedger => ({ format: 1, events: pastOf(ledger) });

/** Throws when the value is not what `saveLedger` gives. */
export const loadLedger = (saved: unknown): Ledger => SavedLedger.parse(saved).events.reduce(evolve, emptyLedger);
