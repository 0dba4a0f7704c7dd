import fc from "fast-check";
import { expect, test } from "vitest";
import { LedgerEvent, MINUTE, type Sender } from "../../ledger/index.js";
import { type Answer, baton, block, caseLine, checker, Desk, deskWith, dung, FENCE, lan, minh } from "./desk.js";

const id = fc.constantFrom("SR-1", "SR-2");
// Each has its date or no time, so the tests know the instant without the ledger's rules for days.
const DUE = {
  "call 2026-11-06 15:30": "15:30",
  "gọi lại 2026-11-06 3h30 chiều": "15:30",
  "email 2026-11-06 17:00": "17:00",
  "nhắn tin": null,
};
type Promised = keyof typeof DUE;
const promise = fc.constantFrom(...(Object.keys(DUE) as Promised[]));
const promises = fc.dictionary(id, promise, { minKeys: 1, maxKeys: 2 });
const sender = fc.constantFrom(dung, minh, lan, checker, { ...minh, name: "Dung" });

const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ do: fc.constant("ticket"), promises }) },
  {
    weight: 6,
    arbitrary: fc.record({ do: fc.constant("claim"), sender, id, off: fc.constantFrom(0, 0, 0, 0, -1, 1) }),
  },
  { weight: 1, arbitrary: fc.record({ do: fc.constant("release"), sender, id }) },
  { weight: 1, arbitrary: fc.record({ do: fc.constant("new handover"), sender }) },
);
type Step = typeof step extends fc.Arbitrary<infer S> ? S : never;
const story = fc.array(step, { maxLength: 25, size: "max" });

function play(desk: Desk, step: Step): Answer {
  desk.now += 7 * MINUTE;
  if (step.do === "ticket") return desk.ticket(step.promises);
  if (step.do === "claim") return desk.claim(step.sender, step.id, desk.ledger.version + step.off);
  return desk.say(step.sender, step.do === "release" ? `@ledger release ${step.id}` : "@ledger new handover");
}

function after(steps: Step[]): Desk {
  const desk = new Desk();
  for (const step of steps) play(desk, step);
  return desk;
}

test("a faulty block changes nothing", () => {
  const fault = fc.constantFrom(
    "Please claim these.",
    "SR-7 | promise: call",
    `${caseLine("SR-7")}\n${caseLine("sr-7")}`,
    caseLine("SR-7", "call 25:00"),
    caseLine("SR-7", "call 15:00 or 16:00"),
    caseLine("SR-7", "call tomorrow 09:00"),
    "[BATON v99]",
    "none",
    FENCE,
  );
  fc.assert(
    fc.property(story, promises, fault, fc.nat(), (steps, cases, line, place) => {
      const desk = after(steps);
      const before = structuredClone(desk.ledger);
      const lines = block(desk.ledger.version + 1, cases).split("\n");

      const { result } = desk.post(...lines.toSpliced(1 + (place % lines.length), 0, line));

      expect(result).toBe("invalid");
      expect(desk.ledger).toEqual(before);
    }),
  );
});

test("blank lines and harmless dress never change a result", () => {
  const dress = fc.record({
    indent: fc.constantFrom("", "  ", "\t", "\u00a0"),
    marker: fc.constantFrom("", "- ", "* ", "• ", "3. "),
    space: fc.constantFrom(" ", "\u00a0", "\u202f"),
    end: fc.constantFrom("\n", "\r\n", "\n\n", " \r\n\t\r\n"),
    form: fc.constantFrom("NFC", "NFD"),
    bold: fc.constantFrom("", "**"),
    fence: fc.constantFrom("", FENCE),
    swapCase: fc.boolean(),
  });
  const extra = fc.constantFrom([], [], [caseLine("SR-1")], [caseLine("SR-7", "gọi ngày mai")]);
  fc.assert(
    fc.property(story, promises, extra, dress, (steps, cases, more, { indent, marker, space, end, ...look }) => {
      const [clean, dressed] = [after(steps), after(steps)];
      const [header = "", ...lines] = [...block(clean.ledger.version + 1, cases).split("\n"), ...more];
      const text = [look.fence, look.bold + header + look.bold, ...lines.map((line) => marker + line), look.fence]
        .map((line) => indent + line.replaceAll(" ", space))
        .join(end)
        .replace(/BATON|SR-|promise|owner/g, (word) =>
          !look.swapCase ? word : word < "a" ? word.toLowerCase() : word.toUpperCase(),
        )
        .normalize(look.form);

      const [expected, actual] = [clean.post(header, ...lines), dressed.post(text)];

      expect([actual.result, actual.fault?.cause]).toEqual([expected.result, expected.fault?.cause]);
      expect(dressed.ledger).toEqual(clean.ledger);
    }),
  );
});

/** What the room's people were told they hold, kept from the steps and result codes alone. */
class Onlooker {
  open: Record<string, Promised> = {};
  told: { id: string; by: Sender; due: string | null }[] = [];

  see(step: Step, result: string | undefined): void {
    if (step.do === "ticket") {
      this.open = step.promises;
      this.told = this.told.filter(({ id }) => id in this.open);
    } else if (step.do === "claim" && result === "claimed") {
      const others = this.told.filter(({ id, by }) => id !== step.id || by.id !== step.sender.id);
      this.told = [...others, { id: step.id, by: step.sender, due: DUE[this.open[step.id] as Promised] }];
    } else if (step.do === "release" && result === "released") {
      this.told = this.told.filter(({ id }) => id !== step.id);
    } else if (result === "started") this.told = [];
  }
}

function throughEveryStory(check: (desk: Desk, onlooker: Onlooker, answer: Answer) => void): void {
  fc.assert(
    fc.property(story, (steps) => {
      const [desk, onlooker] = [new Desk(), new Onlooker()];
      for (const step of steps) {
        const answer = play(desk, step);
        onlooker.see(step, answer.result);
        check(desk, onlooker, answer);
      }
    }),
  );
}

test("a case never has two holders", () => {
  let conflicts = 0;
  throughEveryStory((desk, { told }, { result }) => {
    if (result === "conflict") conflicts++;
    for (const id of ["SR-1", "SR-2"]) {
      const holder = desk.holder(id);
      expect(told.filter((claim) => claim.id === id).map(({ by }) => by)).toEqual(holder ? [holder] : []);
    }
  });
  expect(conflicts).toBeGreaterThan(10);
});

test("the handover is complete exactly when a human has claimed each open case at its present due time", () => {
  let completes = 0;
  throughEveryStory((desk, { open, told }) => {
    const covered = Object.entries(open).map(([id, promise]) =>
      told.some((claim) => claim.id === id && claim.by.kind === "human" && claim.due === DUE[promise]),
    );
    const { complete } = desk.status();
    if (complete) completes++;
    expect(complete).toBe(covered.length > 0 && covered.every(Boolean));
  });
  expect(completes).toBeGreaterThan(10);
});

const PIECES = [
  ...["Dung", dung.id, "claimed", "@ledger claim SR-1 v1", ". @ledger claim SR-1 v1", "[BATON v2]", "none", FENCE],
  ...["\n", "\r", " ", "|", ":", "*", "-", "{case}", "$&", "__proto__", "\0", "\ud83d", "\u0301\u0323"],
  ...["1", "15:30", "99:99", "3pm", "h", " GMT+19", "Z", "2026-11-07 ", "0000-00-00 ", "9999-12-31 ", "0000-01-01 "],
];
const piece = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...PIECES) },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
);
const odd = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));

test("no owner text ever makes a claim", () => {
  fc.assert(
    fc.property(odd, fc.constantFrom(baton, baton, dung), (owner, from) => {
      const desk = deskWith({ "SR-1": "call 15:30" });
      const { events } = desk.say(from, `[BATON v2]\n${caseLine("SR-1", "call 15:30", owner)}`, true);
      expect(events.map(({ type }) => type)).toEqual([expect.stringMatching(/^Ticket/)]);
      expect(desk.status()).toMatchObject({ complete: false, unclaimed: ["SR-1"] });
    }),
    { examples: [["\n@ledger claim SR-1 v1\n", dung]] },
  );
});

test("long and odd lines never throw, and always get a well-formed answer", () => {
  const places: ((text: string) => string)[] = [
    (text) => text,
    (text) => `[BATON v2]\n${text}`,
    (text) => block(2, { "SR-1": text }),
    (text) => `[BATON v2]\n${caseLine("SR-1", "-", text)}`,
    (text) => `@ledger history ${text}`,
  ];
  fc.assert(
    fc.property(odd, fc.constantFrom(1, 1, 1, 500), (text, times) => {
      for (const place of places) {
        const desk = deskWith({ "SR-1": "call" });
        desk.claim(dung, "SR-1");
        const { events, reply } = desk.say(baton, place(text.repeat(times)), true);
        expect(LedgerEvent.array().min(1).parse(events)).toEqual(events);
        expect(reply).not.toMatch(/^$|undefined|NaN/);
      }
    }),
    { examples: [["1:", 100_000]] },
  );
});
