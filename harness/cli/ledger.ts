import { InputError } from "../../agents/errors.js";
import { CASE_ID, pastOf, respond } from "../../ledger/index.js";
import { jsonText } from "../files.js";
import { findRoom, ledgerOf } from "../live/room-store.js";
import { boardOf } from "../report/data/board.js";
import { DEFAULT_STORE, withStore } from "../store/store.js";
import type { StoreFlags } from "./live.js";
import { say } from "./terminal.js";

/** `baton ledger status`, or with a case `baton ledger history`: the ledger's own answer, from the store. */
export function ledgerCommand(id: string | undefined, flags: StoreFlags & { json?: boolean }): Promise<void> {
  if (id !== undefined && !CASE_ID.test(id))
    throw new InputError("A case id is letters, digits and hyphens, like SR-1077.");
  return withStore(
    flags.store ?? DEFAULT_STORE,
    (store) => {
      const { room, zone, language } = findRoom(store, flags.room);
      const [ledger, clock] = [ledgerOf(store, room), { now: store.now(), zone }];
      const heard = {
        text: id ? `@ledger history ${id}` : "@ledger status",
        from: { id: "", name: "", kind: "human" },
        addressed: true,
      } as const;
      const { reply = "" } = respond(ledger, heard, { ...clock, language, drafter: "none" });
      if (!flags.json) return say(reply);
      const claims = pastOf(ledger).filter((event) => event.type === "CaseClaimed" && event.case === id?.toUpperCase());
      process.stdout.write(
        jsonText({ format: 1, room, ...(id ? { case: id.toUpperCase(), claims } : boardOf(ledger, clock)) }),
      );
    },
    true,
  );
}
