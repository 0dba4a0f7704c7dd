import { localAt } from "../clock.js";
import { timeWords } from "./words.js";
import { ABBREVIATIONS, zoneNamed } from "./zone-names.js";

/** Words that say by whose clock a time is given. `zone` is undefined when they do not say which, as in "their time". */
export interface ZoneLabel {
  text: string;
  index: number;
  zone: string | undefined;
}

/** What a match is: a zone, a zone that cannot be told (null), or no zone at all (undefined). */
type ZoneMeant = string | null | undefined;

const START = String.raw`(?<![\p{L}/])`;
const END = String.raw`(?![\p{L}\d]|-[\p{L}\d])`;
const WORD = String.raw`\p{L}[\p{L}.'’]{0,20}`;
const TIME_END = String.raw`\d[:h]\d\d(?:\.\d{3})?|\d ?[ap]\.?m\.?|\d{hour_mark}|(?:at|by|call) \d{1,4}(?= (?![ap]\.?m\b))|noon|o['’]clock|(?:\d|{hour_mark}) {marked_half}`;
const AFTER_TIME = String.raw`(?<=(?:${TIME_END})(?: ?hrs| sharp| latest)?(?:[ ,([/-]{1,3}(?:in )?)?)${START}|(?<=\d[ap]m)`;
const afterTime = (pattern: string): string => `(?:${AFTER_TIME})(?:${pattern})`;
const CLOCK = `(?: (?:standard|daylight|summer|local))?[ -](?:time ?zone|time|tz)${END}`;
const SHORT = ABBREVIATIONS.join("|");

/** What comes before "time" without naming another clock. */
const OUR_TIME =
  /(?:^| )(?:local|our|my|desk|room|office|shop|store|on|in|this|that|the|an?|any|some|same|new|of|at|to|next|last|first|second|one|real|exact|delivery|arrival|pickup|collection|start|end|lead|wait|response|repair|lunch|closing|opening|call|callback|[a-z]+ed)$/i;
const OTHER_MEANING = /^(?:cat|eat|wet|west|wit|art|cot|pet|wat|gst|ut)$/;
const JOINS = /(?:^| )(?:re|about|with|for|to|and|the|a|of|confirm)(?: |$)/i;

/** Each way to name a zone, with how to read it. Where two overlap, the earlier one counts. */
const FORMS: [pattern: string, flags: string, read: (name: string, room: string) => ZoneMeant][] = [
  [
    String.raw`${START}(?:UTC|GMT) ?[+-] ?[01]?\d(?::?[0-5]\d)?(?!\d)|(?<=(?:${TIME_END}) ?\(?)\+[01]\d:?[0-5]\d(?!\d)`,
    "i",
    (name) => {
      const [, sign, hours = "", minutes = "00"] =
        /([+-]) ?(\d\d?):?(\d\d)?$/.exec(name.replace(/\b(\d{3})$/, "0$1")) ?? [];
      return `${sign}${hours.padStart(2, "0")}:${minutes}`;
    },
  ],
  [String.raw`${START}[a-z]{2,10}(?:/[a-z][\w+-]{1,30}){1,2}`, "i", zoneNamed],
  // A known place before "time" counts anywhere, and the longest name wins.
  ...[2, 1, 0].flatMap((more): typeof FORMS => [
    [`${START}(?<name>${WORD}(?: ${WORD}){${more}})${CLOCK}`, "i", zoneNamed],
    [`${START}{zone_before}(?: \\p{L}{1,10}){${more + 1}}${END}`, "i", zoneNamed],
    [afterTime(`\\p{L}{1,20}(?: \\p{L}{1,20}){${more}}{end}`), "i", zoneNamed],
  ]),
  [
    afterTime(`(?:${SHORT})${END}`),
    "i",
    (name, room) => (OTHER_MEANING.test(name) ? undefined : zoneNamed(name, room)),
  ],
  [
    String.raw`${START}(?:UTC|GMT)${END}|(?<=^|[,(] ?|(?:in|times?|call) )(?:${SHORT})(?=\)|\.?$|:? (?:{at} )?\d{1,2}(?:[:h]| ?[ap]m))`,
    "",
    zoneNamed,
  ],
  // The rest have the shape of a zone, whatever their name.
  [afterTime(`(?!VAT|IT|TEXT|CHAT|POST|NOT|AT|OUT)[A-Z]{1,4}T{end}`), "", () => null],
  [
    afterTime(`(?<name>${WORD}(?: ${WORD}){0,2}?)${CLOCK}`),
    "i",
    (name) => (OUR_TIME.test(name) || (JOINS.test(name) && !/['’]s$/.test(name)) ? undefined : null),
  ],
  [
    String.raw`${START}(?<!^|for )(?<name>their|his|her|your|(?:customer|client|caller)(?:['’]s)?|\p{Lu}[\p{L}'’]{1,20})${CLOCK}`,
    "",
    (name) => (OUR_TIME.test(name) ? undefined : null),
  ],
  [
    afterTime(`(?:(?:at|on) )?(?:their|his|her|your|customer['’]?s?) (?:end|side|clock|zone|local)${END}`),
    "i",
    () => null,
  ],
  [`${START}{other_zone}${END}`, "", () => null],
];

/** The zones that a text names, in order. `room` settles an abbreviation with several meanings. */
export function zonesIn(text: string, room: string): ZoneLabel[] {
  const labels: ZoneLabel[] = [];
  const taken = new Uint8Array(text.length);
  for (const [pattern, flags, read] of FORMS) {
    for (const { 0: whole, index, groups } of text.matchAll(timeWords.pattern(pattern, `gu${flags}`))) {
      const end = index + whole.length;
      const zone = taken.subarray(index, end).includes(1) ? undefined : read(groups?.name ?? whole, room);
      if (zone === undefined) continue;
      labels.push({ text: whole, index, zone: zone ?? undefined });
      taken.fill(1, index, end);
    }
  }
  return labels.sort((a, b) => a.index - b.index);
}

/** The first of these whose clocks may differ from the room's at that instant. */
export function otherZoneOf(labels: readonly ZoneLabel[], at: number, room: string): ZoneLabel | undefined {
  const here = localAt(at, room);
  return labels.find(({ zone }) => {
    const there = zone === undefined ? undefined : localAt(at, zone);
    return there?.time !== here.time || there.date !== here.date;
  });
}
