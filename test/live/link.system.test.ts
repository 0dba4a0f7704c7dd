import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import WebSocket from "ws";
import { folder, mockModel } from "../support.js";
import { discord, ROOM } from "./accounts.js";
import { access, DRAFTER, DUNG, HA, inStore, kill, LEDGER_ONLY, MAI, storedEvents, ticket, until } from "./fixtures.js";
import { REGISTRATION_KEY } from "./switch.js";

const TWO_CASES = { "SR-1": "call 2099-01-05 15:30", "SR-2": "-" };
const results = async (cwd: string) => (await storedEvents(cwd)).map((event) => event.result ?? event.type);

describe("registration", () => {
  test("it happens once, and the keys are in one file that only their owner can read", async () => {
    const { mock, cwd, start, serve } = await access([]);
    const first = await serve(["ledger", "baton", "checker"]);
    first.child.kill("SIGINT");
    const again = await first.ended.then(() => start({ SWITCH_REGISTRATION_KEY: "" }));
    await until(() => again.output.stdout.match(/is serving/g)?.length === 3);
    again.child.kill("SIGINT");
    const ends = [await first.ended, await again.ended];
    expect([mock.registrations, ...ends.map(({ status }) => status)]).toEqual([3, 0, 0]);
    expect(mock.wordsOf("ledger").filter((text) => text.includes("is here"))).toHaveLength(1);

    const keys = [REGISTRATION_KEY, ...Object.values(mock.agents).map(({ key }) => key)];
    const hasKey = (text: string) => keys.some((key) => text.includes(key));
    const files = readdirSync(cwd, { recursive: true }).filter((file) => statSync(join(cwd, file)).isFile());
    expect(files.filter((file) => hasKey(readFileSync(join(cwd, file), "latin1")))).toEqual([".baton/keys.json"]);
    expect(hasKey(JSON.stringify(ends))).toBe(false);
    for (const file of ["keys.json", "baton.db"]) expect(statSync(join(cwd, ".baton", file)).mode & 0o777).toBe(0o600);
  });

  test("a missing key, a wrong key and a taken name each say what to do", async () => {
    const { start, serve } = await access();
    const failure = async (key: string) => {
      const { status, stderr } = await start({ SWITCH_REGISTRATION_KEY: key }, folder()).ended;
      return `${status} ${stderr}`;
    };
    expect(await failure("")).toMatch(/^2 @ledger is not registered .* Set SWITCH_REGISTRATION_KEY/);
    expect(await failure("wrong")).toBe("2 Cannot register @ledger. Check SWITCH_REGISTRATION_KEY.\n");
    await serve();
    expect(await failure(REGISTRATION_KEY)).toMatch(/^2 Cannot register @ledger. The name is taken/);
  });

  test("with a wrong room id, it names the rooms that it is in", async () => {
    const { output } = (await access([...LEDGER_ONLY, "--room", "unknown"])).start();
    await until(() => output.stderr.includes("It is in"));
    expect(output.stderr).toMatch(/not in room unknown yet.*\n {2}It is in Discord: handover: --room room-7\n$/);
  });
});

describe("the link", () => {
  test("it resumes from its merged position, takes the backlog in the order sent, and drops duplicates", async () => {
    const { mock, cwd, serve, ask } = await access(LEDGER_ONLY, { copies: () => 2 });
    await serve();
    const { ledger } = mock.agents;
    mock.say(HA, "Morning.");
    await ask(HA, "@ledger status");
    const head = { ...ledger.head };
    ledger.drop();
    mock.say(DRAFTER, ticket(1, TWO_CASES));
    expect(await ask(DUNG, "@ledger claim SR-1 v1")).toContain("Recorded handover ticket v1");
    await until(() => mock.wordsOf("ledger").at(-1)?.includes("SR-1 claimed by Dung"));

    const [first, second] = ledger.opens.map((query) => Object.fromEntries(query));
    expect(first).toMatchObject({ start_at: "head", scope: "single", protocol_accepts: "9" });
    expect(second).toMatchObject({ connection_id: first.connection_id, expected_generation: "1" });
    expect(JSON.parse(second.start_at)).toEqual(head);

    for (const end of [
      () => ledger.link?.socket.close(1012),
      () => [ledger.send("evicted", { code: "heartbeat_lapsed" }), ledger.link?.socket.close(1000)],
    ]) {
      end();
      await ask(HA, "@ledger status");
    }
    expect(ledger.opens).toHaveLength(4);
    expect(await results(cwd)).toEqual(["StatusGiven", "recorded", "claimed", "StatusGiven", "StatusGiven"]);
  });

  test("a stored position never passes a message that is still to be dealt with", async () => {
    const { mock, cwd, serve, ask } = await access();
    const first = await serve();
    await ask(DRAFTER, ticket(1, TWO_CASES));
    await kill(first, cwd);
    mock.say(DUNG, "@ledger claim SR-1 v1");
    mock.say(DRAFTER, ticket(2, TWO_CASES));
    mock.join(MAI);
    // It is stuck on its answer to the claim when it dies.
    mock.onPost = () => 503;
    const second = await serve([]);
    await until(async () => (await results(cwd)).includes("claimed"));
    await kill(second, cwd);
    mock.onPost = () => undefined;
    await serve();
    expect(await results(cwd)).toEqual(["recorded", "claimed", "recorded"]);
    expect(mock.wordsOf("ledger").filter((text) => text.includes("SR-1 claimed"))).toHaveLength(1);
  });

  test("a gap is recovered from a history of several pages, with threads, and the lower position is kept", async () => {
    const { mock, cwd, serve, ask } = await access();
    const root = mock.say(HA, "@ledger new handover");
    const first = await serve();
    for (const from of [MAI, { ...MAI, role: undefined }, DUNG]) await ask(from, "@ledger status");
    await kill(first, cwd);
    const { ledger } = mock.agents;
    mock.say(DRAFTER, ticket(1, TWO_CASES));
    mock.say(DUNG, "@ledger claim SR-1 v1", { thread: root });
    // History has no roles, and Switch no longer vouches for Mai.
    mock.say(MAI, "@ledger claim SR-2 v1", { thread: "a-lost-root" });
    for (let line = 0; line < 600; line++) mock.say(HA, `Line ${line}`, { thread: line % 50 ? "" : root });
    ledger.forget(true);
    // These two are in the history too, but their frames say more.
    ledger.refuses.add(DUNG.sender);
    mock.say(DUNG, "@ledger claim SR-2 v1");
    mock.say(discord("Lan", "admin"), "@ledger claim SR-2 v1");
    await serve();
    expect(await results(cwd)).toEqual([
      ...Array(3).fill("StatusGiven"),
      "recorded",
      "claimed",
      "not_human",
      "claimed",
    ]);
    expect((await storedEvents(cwd)).at(-1)?.by.name).toBe("Lan");
    ledger.drop();
    await until(() => ledger.opens.length === 3);
    expect(JSON.parse(String(ledger.opens[2].get("start_at")))).toEqual(ledger.head);
  });

  test("a reply goes out once when its answer is lost, waits out a 429, and is skipped when it is blocked", async () => {
    const { mock, serve, ask } = await access();
    const { output } = await serve();
    const fates = ["lost", 429, 503, undefined, 422] as const;
    let posts = 0;
    mock.onPost = () => fates[posts++];
    const before = mock.wordsOf("ledger").length;
    for (const id of ["A", "B"]) await ask(HA, `@ledger history ${id}`);
    mock.say(HA, "@ledger history C");
    await ask(HA, "@ledger history D");
    expect(mock.wordsOf("ledger").slice(before)).toEqual([..."ABD"].map((id) => `${id} has never been on a ticket.`));
    await until(() => output.stderr.includes("A reply was not posted. Switch answered 422"));
  });

  test("a claim is not confirmed when it cannot be stored", async () => {
    const { mock, cwd, serve, ask } = await access();
    const { ended } = await serve();
    await ask(DRAFTER, ticket(1, TWO_CASES));
    const trigger = "CREATE TRIGGER full BEFORE INSERT ON unsent BEGIN SELECT RAISE(ABORT, 'the disk is full'); END";
    await inStore(cwd, (store) => store.run(trigger));
    mock.say(DUNG, "@ledger claim SR-1 v1");
    const { status, stderr } = await ended;
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^The store .*the disk is full.*\n$/)]);
    expect([await results(cwd), mock.wordsOf("ledger").at(-1)]).toEqual([["recorded"], expect.stringMatching(/^Rec/)]);

    await inStore(cwd, (store) => store.run("DROP TRIGGER full"));
    await serve();
    expect(mock.wordsOf("ledger").at(-1)).toContain("SR-1 claimed by Dung");
  });

  test("pongs and the ledger's answers do not wait for a model, and a silent link is replaced", async () => {
    let answer = (_: string) => {};
    const model = await mockModel(() => new Promise((resolve) => (answer = resolve)));
    const { mock, serve, ask } = await access(["--drafter", "openai:mock"], { heartbeatSeconds: 0.5 }, model.env);
    await serve(["ledger", "baton"]);
    mock.say(HA, "@baton what is open?");
    await until(() => model.prompts.length === 1);
    const { baton, checker } = mock.agents;
    const { pongs } = baton;
    checker.link?.socket.pause();
    Object.assign(Object(checker.link?.socket), { send() {}, close() {} });
    const opens = checker.opens.length;
    expect(await ask(DUNG, "@ledger status")).toContain("Handover NOT complete");
    await until(() => baton.pongs >= pongs + 4 && checker.opens.length > opens);
    answer("Nothing is open.");
    await until(() => mock.wordsOf("baton").at(-1) === "Nothing is open.");
    expect(model.prompts).toHaveLength(1);
  });
});

describe("it stops, and does not come back", () => {
  test("when another socket opens its connection", async () => {
    const { mock, serve } = await access();
    const { ended } = await serve();
    const { id, key, opens } = mock.agents.ledger;
    const url = `${mock.url.replace("http", "ws")}/agents/${id}/connection/ws?${opens[0]}`;
    await once(new WebSocket(url, { headers: { authorization: `Bearer ${key}` } }), "open");
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringMatching(/^Another process took over.*\n$/) });
    expect(opens).toHaveLength(2);
  });

  test("when a process with the same keys and another store takes the room", async () => {
    const { cwd, start, serve, ask } = await access();
    const { ended } = await serve();
    const other = folder();
    cpSync(join(cwd, ".baton/keys.json"), join(other, ".baton/keys.json"));
    start({}, other);
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining("took over the room") });
    expect(await ask(HA, "@ledger status")).toContain("no ticket yet");
  });

  const frame = (event: string, data: object) => JSON.stringify({ event, data });
  test.each([
    ["refused the agent's key", undefined, 4401],
    [`not in room ${ROOM}. Check --room`, frame("refused", { status: 403, detail: "no" }), 4403],
    ["Upgrade the client", frame("refused", { status: 409, detail: { remedy: "Upgrade the client" } }), 4409],
    ["closed: Agent deleted", frame("evicted", { code: "closed", reason: "Agent deleted" }), 1000],
    [`no longer sends room ${ROOM}`, frame("subscription_changed", { rooms: [], reason: "left" }), undefined],
  ])("and says: %s", async (words, sent, code) => {
    let opens = 0;
    const onOpen = (socket: WebSocket) => {
      if (sent) socket.send(sent);
      if (code) socket.close(code);
      return ++opens;
    };
    const { status, stderr } = await (await access(LEDGER_ONLY, { onOpen })).start().ended;
    expect([status, opens, stderr.split("\n").length]).toEqual([2, 1, 2]);
    expect(stderr).toContain(words);
  });
});
