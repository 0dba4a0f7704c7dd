import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { HOUR, instantOf, localAt } from "../../ledger/index.js";

test.each([
  ["Europe/Dublin", "2026-10-25"],
  ["America/Santiago", "2026-09-06"],
  ["Australia/Lord_Howe", "2026-04-05"],
  ["Pacific/Chatham", "2026-09-27"],
  ["Pacific/Apia", "2011-12-30"],
])("the clock of %s agrees with Temporal in the days around %s", (zone, day) => {
  for (let hours = -100; hours <= 100; hours += 1.25) {
    const at = Date.parse(day) + hours * HOUR;
    const wall = Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone).toPlainDateTime().toString();
    const local = localAt(at, zone);
    expect([`${local.date}T${local.time}:00`, instantOf(local, { now: at, zone })]).toEqual([wall, at]);
  }
});
