import { localAt } from "../clock.js";
import { folded, matchesIn } from "../text.js";
import { timeWords } from "./words.js";

/** Each zone with its abbreviations, in capitals, and the names that people give it besides its own city. */
const NAMES: Record<string, string> = {
  UTC: "Z,UT,UTC,GMT,zulu,greenwich,greenwich mean",
  "Europe/London": "BST,uk,british,britain,england,scotland,giờ anh",
  "Europe/Dublin": "irish,ireland",
  "Europe/Lisbon": "WET,WEST,portugal",
  "Europe/Paris":
    "CET,CEST,MEZ,MESZ,central european,france,french,germany,german,spain,italy,netherlands,poland,giờ pháp,giờ đức",
  "Europe/Athens": "EET,EEST,eastern european,greece,finland",
  "Europe/Moscow": "MSK",
  "Europe/Istanbul": "TRT,turkey",
  "Africa/Lagos": "WAT,nigeria",
  "Africa/Maputo": "CAT",
  "Africa/Johannesburg": "SAST,south africa,cape town",
  "Africa/Nairobi": "EAT,kenya",
  "Asia/Jerusalem": "IDT,israel",
  "Asia/Dubai": "GST,uae,gulf",
  "Asia/Karachi": "PKT,pakistan",
  "Asia/Kolkata": "IST,india,indian,kolkata,delhi,mumbai,bangalore,bengaluru,chennai,hyderabad,pune",
  "Asia/Kathmandu": "NPT,nepal,kathmandu",
  "Asia/Ho_Chi_Minh": "ICT,VNT,vn,vietnam,viet nam,vietnamese,hanoi,ha noi,saigon,sai gon,ho chi minh,hcm,indochina",
  "Asia/Bangkok": "thailand,thai,giờ thái",
  "Asia/Jakarta": "WIB",
  "Asia/Singapore": "SGT,MYT,WITA,sg,malaysia,giờ sing",
  "Asia/Manila": "PHT,philippines,philippine",
  "Asia/Hong_Kong": "HKT,hk",
  "Asia/Shanghai": "china,beijing,taiwan,giờ trung quốc",
  "Asia/Tokyo": "JST,WIT,japan,giờ nhật,giờ nhật bản",
  "Asia/Seoul": "KST,korea,giờ hàn,giờ hàn quốc",
  "Australia/Perth": "AWST",
  "Australia/Darwin": "ACST",
  "Australia/Adelaide": "ACDT",
  "Australia/Brisbane": "AEST",
  "Australia/Sydney": "AET,AEDT",
  "Pacific/Auckland": "NZT,NZST,NZDT,nz,new zealand",
  "Pacific/Honolulu": "HST,hawaii",
  "America/Sao_Paulo": "BRT,brasilia",
  "America/Argentina/Buenos_Aires": "ART,argentina",
  "America/Bogota": "COT,colombia",
  "America/Lima": "PET,peru",
  "America/Santiago": "CLT,CLST,chile",
  "America/St_Johns": "NST,NDT,newfoundland",
  "America/Halifax": "AST,ADT,atlantic",
  "America/New_York": "ET,EST,EDT,eastern,us eastern,east coast,ny,nyc,boston,miami,atlanta",
  "America/Chicago": "CT,CST,CDT,central,us central,texas,dallas,houston",
  "America/Denver": "MT,MST,MDT,mountain,us mountain",
  "America/Phoenix": "arizona",
  "America/Los_Angeles": "PT,PST,PDT,pacific,us pacific,west coast,california,seattle,san francisco",
  "America/Anchorage": "AKST,AKDT,alaska",
};

/** What an abbreviation means only to those who live there. In London, IST is India's time even in July. */
const AT_HOME: Record<string, Record<string, string>> = {
  ist: { "Europe/Dublin": "+01:00", "Asia/Jerusalem": "+02:00" },
  bst: { "Asia/Dhaka": "+06:00" },
  pst: { "Asia/Manila": "+08:00" },
  ast: { "Asia/Riyadh": "+03:00", "Asia/Qatar": "+03:00", "America/Puerto_Rico": "-04:00" },
  cst: {
    "Asia/Shanghai": "+08:00",
    "Asia/Taipei": "+08:00",
    "America/Mexico_City": "-06:00",
    "America/Regina": "-06:00",
  },
  mst: { "America/Phoenix": "-07:00" },
  est: { "America/Panama": "-05:00", "America/Jamaica": "-05:00" },
};

/** Places that span several zones, or whose zone is not worth a guess. A time by their clock is refused. */
const REGIONS =
  `alabama arkansas carolina colorado connecticut dakota delaware florida idaho illinois indiana iowa kansas
  kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri montana nebraska nevada ohio
  oklahoma oregon pennsylvania tennessee utah vermont virginia washington wisconsin wyoming georgia alberta ontario quebec
  manitoba queensland tasmania australia canada mexico brazil russia indonesia europe usa`.replace(/\s+/g, "|");

const keyOf = (name: string): string => folded(name).replaceAll(".", "").replaceAll("_", " ");
const LISTED = Object.entries(NAMES).flatMap(([zone, names]) => names.split(",").map((name) => ({ name, zone })));

const ABBREVIATIONS = LISTED.map(({ name }) => name).filter((name) => /^[A-Z]+$/.test(name));

// Few promises name a place, so the list of cities is made only when one may.
let known: Map<string, string> | undefined;

export function isZone(name: string): boolean {
  try {
    localAt(0, name);
    return true;
  } catch {
    return false;
  }
}

/** The zone that an IANA name, an abbreviation or a place means in a room. */
function zoneNamed(name: string, room: string): string | undefined {
  if (name.includes("/")) return isZone(name) ? name : undefined;
  known ??= new Map([
    ...Intl.supportedValuesOf("timeZone")
      .filter((zone) => !/^Antarctica|Indiana|Dakota/.test(zone))
      .map((zone) => [keyOf(zone.slice(zone.lastIndexOf("/") + 1)), zone] as const),
    ...LISTED.map((each) => [keyOf(each.name), each.zone] as const),
  ]);
  const key = keyOf(name);
  return AT_HOME[key]?.[room] ?? known.get(key) ?? known.get(key.replace(/^gio /, ""));
}

/** Words that say by whose clock a time is given. `zone` is undefined when they do not say which, as in "their time". */
interface ZoneLabel {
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
/** Before a time, these are more often whom to call than where. */
const PEOPLE = "Sofia|Regina|Douglas|Stanley|Dawson|Adelaide|Georgia|Virginia|Carolina|Dakota|Lima|India|Maine";
const BEFORE_TIME = String.raw`(?=:? \d{1,2}(?::\d\d| ?[ap]m))`;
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
  [afterTime(`(?:(?:north|south|west) )?(?:${REGIONS})${END}`), "i", () => null],
  [`${START}(?<!{title}\\.? )(?!${PEOPLE})(?:${REGIONS})${BEFORE_TIME}`, "i", () => null],
  [
    String.raw`${START}(?<![Mm]rs?\.? |[Mm]s\.? |[Dd]r\.? |Miss )(?!${PEOPLE})(?:New |Los |Hong )?\p{Lu}\p{Ll}{3,20}${BEFORE_TIME}`,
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
    for (const { 0: whole, index, groups } of matchesIn(text, timeWords.pattern(pattern, `gu${flags}`))) {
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
