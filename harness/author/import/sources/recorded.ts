import { InputError } from "../../../../agents/errors.js";
import { addresseesOf } from "../../../../agents/room.js";
import { type Sender, writeBlock } from "../../../../ledger/index.js";
import { inviteeOf } from "../../../measure/engine/local-room.js";
import { readPins } from "../../../measure/record/folder.js";
import { readRecord } from "../../../measure/record/reader.js";
import type { RoomEvent } from "../../../measure/record/room-events.js";
import type { SourceMessage } from "../chat.js";
import type { Input } from "../input.js";
import type { Reading, Source } from "../reading.js";
import { labelsOf } from "../write.js";

/** A live room's run. People's words, the recorded tickets and the reviews stay, and the ledger will answer anew. */
function read({ name: dir }: Input, reading: Reading): void {
  const { namer, warn } = reading;
  const { manifest, scenarios } = readPins(dir);
  if (!manifest.tracks.includes("live")) {
    throw new InputError(
      `${dir}: This run played scenario files, so there is nothing to import. Name the run of a live room.`,
    );
  }
  const events: RoomEvent[] = [];
  readRecord(dir, [{ add: (event) => void (event.type === "room" && events.push(...event.events)) }]);

  const add = (at: number, from: Sender | undefined, text: string, act?: SourceMessage["act"]): void => {
    reading.add({ place: dir, stamp: { instant: at }, from: from ? namer.nameOf(from.id, from.name) : "", text, act });
  };
  const firstMessage = events.findIndex(({ type }) => type === "message");
  let ticket = { at: 0, version: 0, dues: new Map<string, number | null>() };
  for (const [index, happened] of events.entries()) {
    const inherited = index < firstMessage || firstMessage < 0;
    if (happened.type === "message") {
      const { at, from, text, review } = happened.message;
      const [first, second] = addresseesOf(text, "");
      const labels = review && labelsOf(review.findings);
      if (labels) add(at, undefined, text, labels);
      else if (from.kind === "human" && !inviteeOf(text))
        add(at, from, text, first === "ledger" && !second ? "command" : undefined);
      else reading.skip("answer");
    } else if (happened.type === "ledger" && happened.event.type === "TicketRecorded") {
      const { at, version, cases, omitted, edit } = happened.event;
      ticket = { at, version, dues: new Map(cases.map(({ id, due }) => [id, due])) };
      // A person's version comes about again through their command, and a case that R7 kept is not the drafter's.
      const drafted = cases.filter(({ id }) => !omitted?.includes(id));
      if (inherited) add(at, undefined, writeBlock(version, cases), "inherited");
      else if (!edit) add(at, undefined, writeBlock(version, drafted), "ticket");
    } else if (happened.type === "ledger" && happened.event.type === "CaseClaimed" && inherited) {
      // A restarted room opens with the claims that it held. Claiming a stale one again would renew it.
      const { at, by, case: id, due } = happened.event;
      if (due === ticket.dues.get(id))
        add(Math.max(at, ticket.at), by, `@ledger claim ${id} v${ticket.version}`, "command");
      else warn(`Left out a stale claim on ${id} from before this run.`);
    }
  }
  reading.desk = scenarios[0]?.scenario.desk;
}

export const recorded: Source = { fits: (_, { isRun }) => Boolean(isRun), read };
