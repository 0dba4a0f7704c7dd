import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadScenarios } from "../../harness/index.js";
import { block, line } from "../engine/fixtures.js";
import { baton, folder, mockModel, startBaton } from "../support.js";
import { sample, ZONE } from "./fixtures.js";

const CHAT = [sample("pasted.txt"), "--zone", ZONE, "--date", "2026-11-06"];
const MOCKED = ["--drafter", "openai:mock", "--checker", "openai:mock"];
const TICKET = block(1, line("SR-2001", "call 16:10"), line("SR-2002", "email 15:00"));

test("a proposed ticket is scored only once it is confirmed", async () => {
  const cwd = folder({ "desks/a.desk.yaml": `zone: ${ZONE}\npeople: { Ha: outgoing, Dung: incoming }` });
  const args = ["import", ...CHAT, "--desk", "desks/a.desk.yaml", "--drafter", "rules", "--out", "mine/a.yaml"];
  expect(await baton(args, { cwd })).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("no model"),
  });
  const file = join(cwd, "mine/a.yaml");
  const text = readFileSync(file, "utf8");
  expect(text).toContain("desk: ../desks/a.desk.yaml");
  expect(await baton(["eval", "mine"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Skipped 1 unconfirmed label"),
  });

  writeFileSync(file, text.replace(/ +unconfirmed: true.*\n/, ""));
  expect(await baton(args, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing was written"),
  });
  expect(JSON.parse((await baton(["eval", "mine", "--json"], { cwd })).stdout).metrics["extraction.recall"].of).toBe(2);
});

test("import reads stdin, and prints the scenario alone", async () => {
  const { child, ended } = startBaton(["import", "-", ...CHAT.slice(1)]);
  child.stdin.end("14:40 Ha: hello");
  const [loaded] = loadScenarios([folder({ "s.yaml": (await ended).stdout })]);
  expect(loaded?.scenario.steps).toEqual([{ at: "14:40", from: "Ha", say: "hello" }]);
});

test("draft with no flag gives the baseline's ticket, and says that it is no model", async () => {
  const { status, stdout, stderr } = await baton(["draft", sample("pasted.txt")]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("starts today")]);
  expect(stdout).toMatch(
    /SR-2001 \| promise: call 16:10.*No findings.*claim SR-2002 v1 +due 15:00 +URGENT.*rules \(no model/s,
  );
});

test("a draft that a refused key stops says to draft again, since a resume would show no ticket", async () => {
  const { env } = await mockModel(() => ({ status: 401 }));
  const { status, stderr } = await baton(["draft", ...CHAT, ...MOCKED], { env });
  expect([status, stderr.includes("run baton draft again"), stderr.includes("resume")]).toEqual([2, true, false]);
});

test("draft asks each model once, shows it no contact details, and prints one object", async () => {
  const { env, prompts } = await mockModel((_, call) =>
    call === 1 ? `@checker look\n${TICKET}` : "- SR-2002 [wrong-waiting]: the vendor",
  );
  const { status, stdout } = await baton(["draft", ...CHAT, ...MOCKED, "--json"], { env });
  expect([status, prompts.length]).toEqual([0, 2]);
  expect(prompts.join()).not.toMatch(/0901|example\.com/);
  expect(JSON.parse(stdout)).toMatchObject({
    format: 1,
    roles: { drafter: { noModel: false } },
    ticket: { version: 1, text: TICKET },
    findings: [{ case: "SR-2002", kind: "wrong-waiting", why: "the vendor" }],
    unclaimed: [
      { case: "SR-2002", due: "2026-11-06T08:00:00.000Z", urgent: true },
      { case: "SR-2001", urgent: false, command: "@ledger claim SR-2001 v1" },
    ],
    problems: [],
  });
});

test.each([
  ["an unreadable review", TICKET, /Not reviewed.*checker gave a reply that cannot be read/s],
  ["a refused ticket", block(1, "oops"), /^No ticket.*ledger refused/s],
])("%s is never shown as clean", async (_, reply, shown) => {
  const { env } = await mockModel(() => reply);
  const { status, stdout } = await baton(["draft", ...CHAT, ...MOCKED], { env });
  expect([status, stdout]).toEqual([3, expect.stringMatching(shown)]);
  expect(stdout).not.toMatch(/No findings|Nothing\n/);
});

test("an empty ticket is no all-clear", async () => {
  const cwd = folder({ "chat.txt": "[13:00] Aoife: Mrs Doyle's refund is stuck, I promised to call her at 16:00" });
  const { env } = await mockModel(() => "[BATON v1]\nnone");
  const { stderr } = await baton(["draft", "chat.txt", "--zone", ZONE, "--drafter", "openai:mock"], { cwd, env });
  expect(stderr).toContain("The ticket is empty");
});

test("--since takes a time alone, as people type it", async () => {
  const cwd = folder({ "chat.txt": "[8:50] Ha: early\n[9:05] Ha: kept\n[10:00] Ha: late" });
  const { stdout } = await baton(["import", "chat.txt", ...CHAT.slice(1), "--since", "9:00", "--until", "9:59"], {
    cwd,
  });
  expect(stdout.match(/early|kept|late/g)).toEqual(["kept"]);
});

test("a draft with no checker says that it is not reviewed, and blames nobody", async () => {
  const { status, stdout } = await baton(["draft", sample("pasted.txt"), "--checker", "none"]);
  expect([status, stdout.includes("Not reviewed"), stdout.includes("wrote no ticket")]).toEqual([0, true, false]);
});
