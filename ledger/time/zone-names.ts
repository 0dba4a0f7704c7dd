import { localAt } from "../clock.js";
import { folded } from "../text.js";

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

const keyOf = (name: string): string => folded(name).replaceAll(".", "").replaceAll("_", " ");
const LISTED = Object.entries(NAMES).flatMap(([zone, names]) => names.split(",").map((name) => ({ name, zone })));

export const ABBREVIATIONS: readonly string[] = LISTED.map(({ name }) => name).filter((name) => /^[A-Z]+$/.test(name));

// Few promises name a place, so the list of cities is made only when one may.
let known: Map<string, string> | undefined;

function isZone(name: string): boolean {
  try {
    localAt(0, name);
    return true;
  } catch {
    return false;
  }
}

/** The zone that an IANA name, an abbreviation or a place means in a room. */
export function zoneNamed(name: string, room: string): string | undefined {
  if (name.includes("/")) return isZone(name) ? name : undefined;
  known ??= new Map([
    ...Intl.supportedValuesOf("timeZone").map((zone) => [keyOf(zone.slice(zone.lastIndexOf("/") + 1)), zone] as const),
    ...LISTED.map((each) => [keyOf(each.name), each.zone] as const),
  ]);
  const key = keyOf(name);
  return AT_HOME[key]?.[room] ?? known.get(key) ?? known.get(key.replace(/^gio /, ""));
}
