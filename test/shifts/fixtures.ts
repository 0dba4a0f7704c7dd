import { join } from "node:path";
import { type ShiftsOptions, shifts } from "../../harness/index.js";
import { folder } from "../support.js";

const crew = { Ha: "outgoing", Minh: "outgoing", Dung: "incoming", Vy: "incoming", Lan: "lead" };

export const DESKS = {
  english: {
    zone: "Europe/Dublin",
    people: crew,
    parties: { L2: ["second line"], NovaSoft: ["vendor"], customer: ["client"] },
    channels: { call: ["phone", "ring"], message: ["text"], email: [] },
    ids: ["SR-1077", "CS-1106-003"],
  },
  vietnamese: {
    zone: "Asia/Ho_Chi_Minh",
    language: "vi",
    people: { Hà: "outgoing", Dũng: "incoming", "Ngọc Lan": "lead" },
    parties: { khách: [], "ngân hàng": ["bank"] },
    channels: { "gọi điện": ["gọi"], Zalo: [], email: [] },
    ids: ["8841207"],
  },
  "one person and nothing else": { zone: "America/New_York", people: { Sam: "lead" } },
  odd: {
    zone: "Australia/Lord_Howe",
    safeguards: true,
    people: { "O'Neil: Jr": "incoming", No: "incoming", "007": "outgoing", "{case}": "outgoing" },
    parties: { "R&D": ["lab"], "Tier 3": ["lab"], none: [], "a | b": [] },
    channels: { "carrier pigeon": [], "9am fax": [] },
    ids: ["#t-7", "12345-A", "7F3K9Q", "ABC"],
  },
};

/** A desk file, and a folder for its shifts. */
export function placeFor(desk: object) {
  const dir = folder({ "my.desk.yaml": JSON.stringify(desk) });
  return { desk: join(dir, "my.desk.yaml"), out: join(dir, "shifts") };
}

export const generate = (desk: object, options: Partial<ShiftsOptions>) => shifts({ ...placeFor(desk), ...options });
