import { describe, expect, test } from "vitest";
import { readBlock, writeBlock } from "../../ledger/index.js";
import { baton, block, caseLine, checker, Desk, deskWith, dung, FENCE, lan } from "./desk.js";

const HEADER = "[BATON v2]";
const A = caseLine("SR-1");
const B = caseLine("SR-2", "email");

describe("a clean block", () => {
  test("is recorded field by field, with no need to address the ledger", () => {
    const desk = new Desk();
    const { event } = desk.post(
      HEADER,
      "SR-1077 | promise: call back 15:30 | waiting: vendor NovaSoft | owner: ? | source: Ha 14:52",
      "cs-1106-003 | promise: - | waiting: L2, logs | owner: Dung | source: msg#1",
    );
    expect(event).toEqual({
      type: "TicketRecorded",
      result: "recorded",
      version: 2,
      at: desk.now,
      by: baton,
      stale: [],
      closed: [],
      cases: [
        {
          id: "SR-1077",
          promise: "call back 15:30",
          waiting: "vendor NovaSoft",
          owner: null,
          source: "Ha 14:52",
          due: Date.parse("2026-11-06T15:30+07:00"),
          promises: [{ text: "call back 15:30", due: Date.parse("2026-11-06T15:30+07:00"), dated: false }],
        },
        {
          id: "CS-1106-003",
          promise: null,
          waiting: "L2, logs",
          owner: "Dung",
          source: "msg#1",
          due: null,
          promises: [],
        },
      ],
    });
  });

  test.each(["-", "?", "", "–", "—"])('has no value where a field is "%s"', (mark) => {
    const desk = new Desk();
    desk.post(HEADER, `7 | promise: ${mark} | waiting: ${mark} | owner: ${mark} | source: ${mark}`);
    expect(desk.ledger.cases.get("7")).toMatchObject({ promise: null, waiting: null, owner: null, source: null });
  });

  test("keeps a value that merely starts or ends with such a mark", () => {
    const desk = new Desk();
    desk.post(HEADER, "SR-1 | promise: - | waiting: -5 stock | owner: Dung? | source: a - b");
    expect(desk.ledger.cases.get("SR-1")).toMatchObject({ waiting: "-5 stock", owner: "Dung?", source: "a - b" });
  });

  test("closes a case that it leaves out", () => {
    const desk = deskWith({ "SR-1": "call", "SR-2": "call" });
    expect(desk.post(HEADER, B).event).toMatchObject({ closed: ["SR-1"] });
    expect(desk.open).toEqual(["SR-2"]);
  });

  test.each(["none", "None", "**none**", "- none", "none."])('closes every case with the single line "%s"', (none) => {
    const desk = deskWith({ "SR-1": "call", "SR-2": "call" });
    expect(desk.post(HEADER, none).event).toMatchObject({ cases: [], closed: ["SR-1", "SR-2"] });
    expect(desk.status().complete).toBe(true);
  });

  test("may list 5,000 cases and no more", () => {
    const lines = Array.from({ length: 5_001 }, (_, index) => `${index}|promise:|waiting:|owner:|source:`);
    const desk = new Desk();
    expect(desk.post(HEADER, ...lines).reply).toContain("line 1: the block has over 5000 cases.");
    expect(new Desk({ language: "vi" }).post(HEADER, ...lines).reply).toContain("phiếu có hơn 5000 case.");
    expect(desk.post(HEADER, ...lines.slice(1)).result).toBe("recorded");
  });
});

describe("what surrounds or dresses a block does not change it", () => {
  test.each<[string, string[]]>([
    ["prose before it", ["Here is the ticket.", "It replaces [BATON v1] | all of it.", HEADER, A, B]],
    ["a fence, with prose on both sides", ["Here:", FENCE, HEADER, A, B, FENCE, "Please claim."]],
    ["a fence with a language", [`${FENCE}text`, HEADER, A, B, FENCE]],
    ["a fence after the header", [HEADER, `${FENCE} text`, A, B, FENCE, "Please claim."]],
    ["a tilde fence", ["~~~", HEADER, A, B, "~~~", "Please claim."]],
    ["a long fence", ["````", HEADER, A, B, "````", "Please claim."]],
    ["fences on the block's own lines", [`${FENCE}${HEADER}`, A, `${B}${FENCE}`, "Please claim."]],
    ["prose on the closing fence's line", [FENCE, HEADER, A, B, `${FENCE} Please claim.`]],
    ["an indented fence", [`  ${FENCE}`, HEADER, A, B, `  ${FENCE}  `, "Please claim."]],
    ["other code before and after it", [FENCE, "log", FENCE, FENCE, HEADER, A, B, FENCE, FENCE, "log", FENCE]],
    ["inline code in the prose", [`It said ${FENCE}E42${FENCE}`, `Type ${FENCE} for code ~~~`, HEADER, A, B]],
    ["blank lines", ["", HEADER, "", A, "  ", "\t", B, ""]],
    ["CRLF", [`${HEADER}\r`, `${A}\r`, `${B}\r`]],
    ["indentation", [`   ${HEADER}`, `\t${A}`, `    ${B}`]],
    ["bullets", [HEADER, `- ${A}`, `* ${B}`]],
    ["other bullets", [HEADER, `+ ${A}`, `•${B}`]],
    ["numbers", [HEADER, `1. ${A}`, `12) ${B}`]],
    ["a bold header", [`**${HEADER}**`, A, B]],
    ["a heading", [`## __${HEADER}__:`, A, B]],
    ["a loosely spaced header", ["[ BATON  v2 ]", A, B]],
    ["a header with no space", ["[BATONv2]", A, B]],
    ["bold ids and labels", [HEADER, A.replace("SR-1", "**SR-1**").replace("promise:", "**promise:**"), `\`${B}\``]],
    ["letter case", ["[baton V2]", A.replace("SR", "sr").replace("promise", "PROMISE"), B.replace("owner", "Owner")]],
    ["non-breaking spaces", [HEADER, A, B].map((line) => line.replaceAll(" ", "\u00a0"))],
    ["non-breaking hyphens", [HEADER, A.replace("-", "\u2011"), B]],
    ["invisible marks", [`\ufeff${HEADER}`, A.replace("15:30", "15:\u200e30\u200b"), B]],
    ["tight or loose pipes", [HEADER, A.replaceAll(" | ", "|"), B.replaceAll(": ", " :  ")]],
  ])("%s", (_, lines) => {
    const clean = new Desk().post(HEADER, A, B);
    expect(clean.result).toBe("recorded");
    expect(new Desk().post(...lines)).toEqual(clean);
  });

  test("decomposed accents", () => {
    const text = `${HEADER}\n${caseLine("SR-1", "gọi lại 3h30 chiều", "Dũng")}`;
    const clean = new Desk().post(text);
    expect(clean.result).toBe("recorded");
    expect(new Desk().post(text.normalize("NFD"))).toEqual(clean);
  });

  test("code at the end of a case line does not end the block and close the cases below", () => {
    const desk = new Desk();
    desk.post(FENCE, HEADER, `${A} ${FENCE}E1${FENCE}`, `${B} ${FENCE}E2${FENCE}`, caseLine("SR-3"), FENCE);
    expect(desk.open).toEqual(["SR-1", "SR-2", "SR-3"]);
  });

  test("a case line after the closing fence is prose", () => {
    const desk = new Desk();
    desk.post(FENCE, HEADER, A, FENCE, "Dropped:", B);
    expect(desk.open).toEqual(["SR-1"]);
  });
});

describe("a faulty block applies nothing, and the reply names the line and the cause", () => {
  const NOT_A_CASE = "is not a case line. Write ID | promise: … | waiting: … | owner: … | source: …";

  test.each<[string, string[], number, string]>([
    ["prose in an unfenced block", [HEADER, A, "", "Please claim."], 4, `"Please claim." ${NOT_A_CASE}`],
    ["a missing field", [HEADER, A, "SR-2 | promise: - | waiting: - | owner: ?"], 3, NOT_A_CASE],
    ["a sixth field", [HEADER, `${A} | note: VIP`], 2, NOT_A_CASE],
    ["fields out of order", [HEADER, "SR-1 | waiting: - | promise: - | owner: ? | source: -"], 2, NOT_A_CASE],
    ["a label with no colon", [HEADER, "SR-1 | promise | waiting: - | owner: ? | source: -"], 2, NOT_A_CASE],
    ["an id with a space", [HEADER, caseLine("SR 1")], 2, NOT_A_CASE],
    ["an id with a sign", [HEADER, caseLine("$1")], 2, NOT_A_CASE],
    ["no id", [HEADER, caseLine("")], 2, NOT_A_CASE],
    ["none beside a case", [HEADER, "none", A], 2, `"none" ${NOT_A_CASE}`],
    ["none twice", [HEADER, "none", "none"], 2, NOT_A_CASE],
    ["a line that starts with none", [HEADER, "none changed"], 2, NOT_A_CASE],
    ["a line that ends with none", [HEADER, "Changes: none"], 2, NOT_A_CASE],
    ["a repeated id", [HEADER, A, B, caseLine("sr-1")], 4, "SR-1 is listed twice. List each case once."],
    ["an impossible time", ["Here:", HEADER, A, caseLine("SR-2", "call 25:70")], 4, '"25:70" is an impossible time'],
    [
      "no case",
      ["Here:", HEADER, ""],
      2,
      "the block has no case. List every open case, or write the single line: none.",
    ],
    ["no case within the fence", [FENCE, HEADER, FENCE, A], 2, "the block has no case."],
    ["two blocks", [HEADER, A, "[BATON v3]", B], 3, "a second block starts here. Send one block a message."],
    ["two fenced blocks", [FENCE, HEADER, A, FENCE, FENCE, HEADER, B, FENCE], 6, "a second block starts here."],
    ["an open fence", ["Here:", FENCE, HEADER, A], 2, "this code fence is never closed, so the block may be cut off."],
    ["an open fence after a closed one", [FENCE, "log", FENCE, FENCE, HEADER, A], 4, "never closed"],
    ["a header with no version", ["[BATON]", A], 1, '"[BATON]" is not a header. Write [BATON v2] alone on its line.'],
    ["a header after words", ["Hi.", `Here is ${HEADER}`, A], 2, "is not a header."],
    ["a header before words", [`${HEADER} updated`, A.replaceAll(" | ", "|")], 1, "is not a header."],
    ["a header with no brackets", ["BATON v2", A.replace("promise:", "**promise** :")], 1, "is not a header."],
    ["a version of ten digits", ["[BATON v1234567890]", A], 1, "is not a header."],
    ["CRLF, which is one line break", [`${HEADER}\r`, `${A}\r`, "oops"], 3, NOT_A_CASE],
  ])("%s", (_, lines, line, cause) => {
    const desk = deskWith({ "SR-1": "call 16:00", "SR-9": "call" });
    desk.claim(dung, "SR-1");
    const before = desk.ledger;

    const { result, reply } = desk.post(...lines);

    expect(result).toBe("invalid");
    expect(reply).toContain(`Ticket not recorded: line ${line}: `);
    expect(reply).toContain(cause);
    expect(desk.ledger).toEqual(before);
  });

  test("its version is still free for the mended block", () => {
    const desk = new Desk();
    desk.post(HEADER, "oops");
    expect(desk.post(HEADER, A).result).toBe("recorded");
  });
});

describe("versions", () => {
  test("may skip", () => {
    const desk = deskWith({ "SR-1": "call" });
    expect(desk.post("[BATON v17]", A).event).toMatchObject({ result: "recorded", version: 17 });
  });

  test.each([0, 2, 3])("v%i is not newer than v3, and changes nothing", (version) => {
    const desk = new Desk();
    desk.post("[BATON v3]", A);
    expect(desk.post(`[BATON v${version}]`, B).event).toMatchObject({ result: "not_newer", version });
    expect(desk.open).toEqual(["SR-1"]);
  });

  test("a block that is both faulty and old is invalid", () => {
    expect(deskWith({ "SR-1": "call" }).post(block(1, { "SR-1": "call 25:00" })).result).toBe("invalid");
  });
});

describe("R6: only the drafter publishes", () => {
  test.each([dung, lan, checker, { ...baton, id: "agent-9" }])("not $name with id $id", (sender) => {
    const desk = deskWith({ "SR-1": "call" });
    expect(desk.say(sender, `${HEADER}\nnone`).event).toEqual({
      type: "TicketRefused",
      result: "not_drafter",
      at: desk.now,
      by: sender,
    });
    expect(desk.open).toEqual(["SR-1"]);
  });

  test("the sender is checked before the block", () => {
    expect(new Desk().say(dung, `${HEADER}\noops`).result).toBe("not_drafter");
  });

  test("the drafter may have any display name", () => {
    expect(new Desk().say({ ...baton, name: "Scribe" }, `${HEADER}\n${A}`).result).toBe("recorded");
  });

  test("someone who quotes the ticket is not publishing, and can claim below the quote", () => {
    const desk = deskWith({ "SR-1": "call" });
    expect(desk.say(checker, `On [BATON v1], ${A} looks right.`).reply).toBeUndefined();
    expect(desk.say(dung, `> [BATON v1]\n> ${A}\n@ledger claim SR-1 v1`).result).toBe("claimed");
  });
});

test.each(["Good afternoon.", "It is on [BATON v1], as promised.", `As listed: ${A}`, `Ask baton v soon\n${A}`])(
  "a message with no block is not for the ledger: %j",
  (text) => {
    expect(new Desk().post(text)).toMatchObject({ events: [], reply: undefined });
  },
);

describe("writing a block", () => {
  const empty = { promise: null, waiting: null, owner: null, source: null };

  test("gives the clean form", () => {
    expect(
      writeBlock(3, [
        { ...empty, id: "SR-1", promise: " call 15:30 " },
        { ...empty, id: "SR-2" },
      ]),
    ).toBe(
      "[BATON v3]\nSR-1 | promise: call 15:30 | waiting: - | owner: ? | source: -\nSR-2 | promise: - | waiting: - | owner: ? | source: -",
    );
    expect(writeBlock(3, [])).toBe("[BATON v3]\nnone");
  });

  test("lets no field break out of its place", () => {
    const written = writeBlock(3, [{ ...empty, id: "SR-1", waiting: "a | b\n[BATON v9]", source: `x${FENCE}` }]);
    expect(readBlock(written)).toEqual({
      version: 3,
      cases: [{ line: 2, fields: { ...empty, id: "SR-1", waiting: "a / b [BATON v9]", source: "x'''" } }],
    });
  });
});
