import { expect, test } from "vitest";
import { rehearse } from "../../harness/index.js";
import { runOf } from "../engine/fixtures.js";

/** The last ticket document, as `ID promise`, once the rules baseline has heard Ha say these things. */
async function ticketAfter(...said: string[]): Promise<string[]> {
  const steps = [...said, "@baton ticket please"].map((say) => ({ at: "14:00", from: "Ha", say }));
  let document = "";
  await rehearse({
    ...runOf({
      format: 1,
      date: "2027-01-15",
      desk: { zone: "UTC", people: { Ha: "outgoing", Minh: "incoming" } },
      steps: [...steps, { from: "Ha", say: "@ledger status", expect: { replied: true } }],
    }),
    onEvent: (event) => {
      for (const each of event.type === "room" ? event.events : [])
        if (each.type === "document") document = each.content;
    },
  });
  return Array.from(document.matchAll(/^(\S+) \| promise: (.*?) \|/gm), ([, id, promise]) => `${id} ${promise}`).sort();
}

const SR1 = "SR-1001 is with L2, I promised a call at 16:00.";
const HADDAD = "Mr Haddad has no ticket yet. I promised him a text at 17:00.";
const DRAFT = "@baton ticket please";

test.each([
  [["Promised Mr Haddad an update first thing tomorrow"], ["NEW-1 update 2027-01-16; for Mr Haddad"]],
  [["The bakery has no case yet.", "Told them we'd email at 18:00."], ["NEW-1 email 18:00"]],
  [
    ["Chị hứa 17h gọi lại cho cô Lài", HADDAD],
    ["NEW-1 call 17:00; for cô Lài", "NEW-2 message 17:00; for Mr Haddad"],
  ],
  [[HADDAD, DRAFT, "Haddad wants 18:30 instead."], ["NEW-1 message 18:30; for Mr Haddad"]],
  [[HADDAD, DRAFT, "NEW-1 moved to 18:30."], ["NEW-1 message 18:30; for Mr Haddad"]],
  [[HADDAD, DRAFT, "Mr Haddad is SR-1002 now."], ["SR-1002 message 17:00"]],
  [[HADDAD, "@ledger add NEW text 17:00"], ["NEW-1 text 17:00"]],
  [
    ["@ledger add NEW email 19:00", HADDAD],
    ["NEW-1 email 19:00", "NEW-2 message 17:00; for Mr Haddad"],
  ],
  [["Mr Haddad asked for our address. Nothing promised."], []],
  [["If Mr Haddad rings, we could call him at 17:00."], []],
  [["Em đã hứa cập nhật cho anh Minh"], []],
])("beside a case, %j gives %j", async (said, more) => {
  expect(await ticketAfter(SR1, ...said)).toEqual([...more, "SR-1001 call 16:00"].sort());
});

test.each([
  [["@ledger add SR-1002 Ring Mr Li 18:00"], ["SR-1001 call 16:00", "SR-1002 Ring Mr Li 18:00"]],
  [["@ledger move SR-1001 17:30"], ["SR-1001 call 17:30"]],
  [["@ledger move SR-1001 17:30", "SR-1001 moved to 18:00."], ["SR-1001 call 18:00"]],
  [["@ledger close SR-1001"], []],
])("the next version starts from a person's edit: %j", async (said, ticket) => {
  expect(await ticketAfter(SR1, DRAFT, ...said)).toEqual(ticket);
});
