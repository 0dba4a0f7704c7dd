import { localAt } from "./clock.js";

const PLACES: Record<string, string> = {
  "Z|UTC|GMT": "UTC",
  BST: "Europe/London",
  "CES?T": "Europe/Paris",
  IST: "Asia/Kolkata",
  ICT: "Asia/Bangkok",
  "SGT|AWST": "Asia/Singapore",
  JST: "Asia/Tokyo",
  AEST: "Australia/Brisbane",
  "AED?T": "Australia/Sydney",
  "NZ[SD]?T": "Pacific/Auckland",
  "E[SD]?T": "America/New_York",
  "C[SD]?T": "America/Chicago",
  "M[SD]?T": "America/Denver",
  "P[SD]?T": "America/Los_Angeles",
};

/** A time zone named right after a time. */
export const ZONE = new RegExp(
  String.raw`(?<=\d[:h]\d\d(?:\.\d{3})?|\d ?[ap]\.?m\.?|\dh|noon) ?\(?(?<label>` +
    String.raw`(?:(?:UTC|GMT)(?=[+-])|(?=\+\d\d:?\d\d))(?<sign>[+-])(?<hours>[01]?\d)(?::?(?<minutes>[0-5]\d))?` +
    String.raw`|${Object.keys(PLACES).join("|")}|(?:their|his|her|customer(?:['’]s)?) time)(?![\p{L}\d])\)?`,
  "giu",
);

/** The first zone named in a promise whose clocks differ from the room's at that instant. */
export function otherZoneIn(promise: string, at: number, zone: string): string | undefined {
  const here = localAt(at, zone);
  for (const { groups } of promise.matchAll(ZONE)) {
    const { label = "", sign, hours, minutes = "00" } = { ...groups };
    const place = hours
      ? `${sign}${hours.padStart(2, "0")}:${minutes}`
      : Object.entries(PLACES).find(([names]) => new RegExp(`^(?:${names})$`, "i").test(label))?.[1];
    if (place === undefined || localAt(at, place).time !== here.time) return label;
  }
  return undefined;
}
