import { describe, expect, test } from "vitest";
import { importOf } from "./fixtures.js";

const BARE = { zone: undefined, date: undefined };

describe("times", () => {
  const stamps = async (text: string, options?: object) => {
    const { date, steps } = (await importOf(text.replace(/[^;]+/g, "[$&] Ha: x").replaceAll(";", "\n"), options))
      .scenario;
    return [date, ...steps.map(({ at }) => at)].join(", ");
  };

  test.each([
    ["23:50;00:10;00:20", {}, "2026-11-06, 23:50, 2026-11-07 00:10, 00:20"],
    ["11:55 PM;12:05 AM;12:05 PM", {}, "2026-11-06, 23:55, 2026-11-07 00:05, 12:05"],
    ["14:42;14:41;14:40", {}, "2026-11-06, 14:40, 14:41, 14:42"],
    ["17:00;2026-11-07 09:00;09:05", {}, "2026-11-06, 17:00, 2026-11-07 09:00, 09:05"],
    ["06/11/2026 14:40", { date: "2026-06-11" }, "2026-06-11, 14:40"],
    ["12/11/26 23:50;13/11/26 00:10", BARE, "2026-11-12, 23:50, 2026-11-13 00:10"],
    ["05/05/2026 14:40", BARE, "2026-05-05, 14:40"],
    ["01:50;01:10", { zone: "Europe/Dublin", date: "2026-10-25" }, "2026-10-25, 01:50, 01:10"],
    ["23:50;00:10;00:20", { since: "2026-11-07", until: "2026-11-07 00:10" }, "2026-11-07, 00:10"],
    ["13:00;13:30;14:00;14:01", { since: "13:30", until: "14:00" }, "2026-11-06, 13:30, 14:00"],
  ])("%s with %j", async (text, options, expected) => {
    expect(await stamps(text, options)).toBe(expected);
  });

  test.each([
    [
      "06/11/2026 14:40",
      BARE,
      'chat:1: The date "06/11/2026" can be read two ways. Say which: --date 2026-11-06 or --date 2026-06-11.',
    ],
    ["06/11/2026 14:40", { date: "2026-01-01" }, "two ways"],
    ["13/11/2026 14:40;11/14/2026 14:40", BARE, 'chat:2: "11/14/2026" is no date'],
    ["14:40", BARE, "chat:1: This message has a time but no date. Add its day: --date"],
    ["14:40;14:30", {}, "chat:2: 14:30 is before the message above"],
    ["23:50;00:10", { since: "00:05" }, 'so name the day too, like --since "2026-11-07 00:05"'],
    ["14:40;25:10", {}, "chat:2: The time"],
    ["01:30", { zone: "Europe/Dublin", date: "2026-03-29" }, "skip 01:30"],
  ])("%s with %j is refused", async (text, options, message) => {
    await expect(stamps(text, options)).rejects.toThrow(message);
  });

  test("a line that divides the days gives the date", async () => {
    const { lines } = await importOf("Friday, November 6, 2026\n17:00 Ha: a\n--- 2026-11-07 ---\n09:00 Ha: b", BARE);
    expect(lines).toEqual(["17:00 Ha: a", "2026-11-07 09:00 Ha: b"]);
  });
});
