import { expect, test } from "vitest";
import { ticket, until } from "./fixtures.js";
import { openRoom } from "./in-process.js";

const DUE = "call 2099-01-05 15:30";
const [DRAFT, REVIEW] = ["@baton please write the ticket.", "@checker please review."];
const inTurn =
  (...replies: string[]) =>
  () =>
    String(replies.length > 1 ? replies.shift() : replies[0]);

type Room = Awaited<ReturnType<typeof openRoom>>;
const drafted = async ({ post, answerTo, view }: Room) => {
  const { id } = await post("Ha", DRAFT);
  await answerTo(id);
  return answerTo(String((await view()).messages.find(({ answers }) => answers === id)?.id));
};

test("with safeguards, a claimed case that the drafter leaves out waits for a person, also after a restart", async () => {
  const run = { drafter: inTurn(ticket(1, { "ZD-1": DUE }), "[BATON v2]\nnone"), checker: inTurn("No findings") };
  const first = await openRoom({ desk: { safeguards: true }, run });
  await drafted(first);
  await first.ask("Dung", "@ledger claim ZD-1 v1");
  expect(await drafted(first)).toMatch(/ZD-1.*Dung.*\(R7\)[\s\S]*NOT complete/);
  await first.close();

  const { view, ask } = await openRoom({ file: first.file, desk: { safeguards: true }, run });
  expect((await view()).board).toMatchObject({ complete: false, cases: [{ holder: "Dung", omitted: true }] });
  expect(await ask("Lan", "@ledger keep ZD-1")).toContain("Handover complete");
});

test("without them, the board names the dropped case and its holder until it is added or the handover ends", async () => {
  const drafter = inTurn(ticket(1, { "ZD-1": DUE, "ZD-2": DUE, "ZD-3": "-" }), "[BATON v2]\nnone");
  const room = await openRoom({ run: { drafter } });
  await drafted(room);
  await room.ask("Dung", "@ledger claim ZD-1 v1");
  await drafted(room);
  const dropped = async () => (await room.view()).dropped.map(({ id, holder }) => [id, holder]);
  expect(await dropped()).toEqual([
    ["ZD-1", "Dung"],
    ["ZD-2", null],
  ]);
  await room.ask("Lan", `@ledger add ZD-1 ${DUE}`);
  expect(await dropped()).toEqual([["ZD-2", null]]);
  await room.ask("Lan", "@ledger new handover");
  expect(await dropped()).toEqual([]);
});

test("a review comes unasked, and its failure is told", async () => {
  const checker = inTurn("", "- SR-2 [missing-case]: it is open in the chat");
  const drafter = inTurn(ticket(1, { "SR-1": "-" }), ticket(2, { "SR-1": "-" }));
  const room = await openRoom({ desk: { safeguards: true }, run: { drafter, checker } });
  await drafted(room);
  await until(async () => (await room.view()).board.review === "unreadable");
  expect((await room.view()).agents).toMatchObject([{ name: "checker", state: "failed" }]);
  await drafted(room);
  await until(async () => (await room.view()).board.findings.length > 0);
  expect(await room.ask("Dung", "@ledger claim SR-1 v2")).toContain("NOT complete");
  expect((await room.view()).agents).toEqual([]);
});

test("the agents read a note that starts with !, and a promise with no case id reaches the ticket", async () => {
  const room = await openRoom();
  await room.post("Ha", "!urgent SR-2001 is with L2, call at 21:00");
  await room.post("Ha", "Promised Mr Haddad an update first thing tomorrow");
  await drafted(room);
  expect((await room.view()).board.cases.map(({ id }) => id)).toEqual(["SR-2001", "NEW-1"]);
});

test("a busy drafter holds up neither a claim nor the checker's sight of the ticket", async () => {
  let asked = 0;
  let free = (_: string) => {};
  const drafter = () => (asked++ < 2 ? new Promise<string>((resolve) => (free = resolve)) : "No.");
  const checker = ({ scene }) => (scene.ticket?.includes("SR-1") ? "No findings" : "- SR-1 [missing-case]: absent");
  const { post, ask, view } = await openRoom({ run: { drafter, checker } });
  await post("Ha", DRAFT);
  await post("Ha", "@baton what is open?");
  await until(() => asked === 1);
  free(ticket(1, { "SR-1": DUE }));
  await until(async () => asked === 2 && (await view()).board.version === 1);
  expect(await ask("Dung", REVIEW)).toBe("No findings.");
  expect(await ask("Dung", "@ledger claim SR-1 v1")).toContain("claimed by Dung");
  expect((await view()).agents).toMatchObject([{ name: "baton", state: "working" }]);
});

test("a holder who has left the desk holds nothing after a restart", async () => {
  const first = await openRoom();
  await first.ask("Ha", `@ledger add SR-1 ${DUE}`);
  await first.ask("Dung", "@ledger claim SR-1 v1");
  await first.close();
  const { view, texts } = await openRoom({ file: first.file, desk: { people: { Ha: "outgoing" } } });
  await until(async () => !(await view()).board.complete);
  expect((await texts()).at(-1)).toMatch(/Dung.*SR-1.*needs a claim/);
});

test("100 status lines on a 200-case ticket get one status, in one post", async () => {
  const cases = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`SR-${at}`, DUE]));
  const room = await openRoom({ run: { drafter: inTurn(ticket(1, cases)) } });
  await drafted(room);
  const before = (await room.texts()).length;
  const status = await room.ask("Ha", "@ledger status\n".repeat(100));
  await room.ask("Dung", "@ledger claim SR-7 v1");
  expect([status.match(/^- SR-199,/gm)?.length, (await room.texts()).length - before]).toEqual([1, 4]);
});

test("the audit is for people with a link, and covers this handover unless all are asked for", async () => {
  const { ask, call } = await openRoom();
  for (const command of [`add SR-1 ${DUE}`, "claim SR-1 v1", "close SR-1", "add SR-2 =1+1", "new handover"])
    await ask("Dung", `@ledger ${command}`);
  const csv = async (query: string) => (await call("Ha", `/audit.csv${query}`)).text();
  expect(await csv("?all=true")).toMatch(/^"SR-1",.*,1,"Dung",.*,"closed","Dung",/m);
  expect(await csv("")).not.toContain("SR-1");
  expect(await csv("")).toContain("'=1+1");
  expect([(await call("Nobody", "/audit")).status, (await call("Nobody", "/audit.csv")).status]).toEqual([401, 401]);
});
