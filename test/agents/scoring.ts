import { evaluate } from "../../harness/index.js";
import { runOf } from "../engine/fixtures.js";

export const CASES = [
  { id: "OR-5120", promise: "call 16:00", waiting: "warehouse", owner: "?", source: "Nora 13:40" },
  { id: "OR-5134", promise: "email 17:30", waiting: "courier", owner: "Sam", source: "Nora 13:42" },
  { id: "48213", promise: "sms 18:00", waiting: "-", owner: "?", source: "Nora 13:44" },
];

export const lineOf = ({ id, promise, waiting, owner, source }) =>
  `${id} | promise: ${promise} | waiting: ${waiting} | owner: ${owner} | source: ${source}`;

export const LINES = CASES.map(lineOf);
export const TICKET = ["[BATON v1]", ...LINES].join("\n");

export const MOVED = [{ case: "OR-5120", kind: "wrong-time" }];

const scenarioWith = (review: object[]) => ({
  format: 1,
  date: "2027-01-15",
  desk: {
    zone: "Europe/Dublin",
    people: { Nora: "outgoing", Sam: "incoming" },
    parties: { warehouse: ["depot"], courier: ["driver"], customer: [] },
    channels: { call: ["phone"], sms: [], email: [], WhatsApp: [] },
  },
  steps: [
    { at: "13:40", from: "Nora", say: "OR-5120 is waiting on the warehouse. I promised to call at 16:00." },
    { at: "13:42", from: "Nora", say: "OR-5134 is waiting on the courier. I promised to email at 17:30." },
    { at: "13:43", from: "Sam", say: "I will take OR-5134." },
    { at: "13:44", from: "Nora", say: "#48213 gets a text at 18:00." },
    { from: "Nora", draft: TICKET },
    { at: "13:50", from: "Nora", say: "The OR-5120 customer moved the call to 16:45. OR-5199 is new." },
    { from: "Sam", review },
  ],
});

/** Scores each reply in a trial of its own, and gives its result with what the agent posted. A mending repeats it. */
export async function score(role: "drafter" | "checker", replies: string[], { labels = MOVED, prompt = "text" } = {}) {
  const trials = replies.map((reply) => ({ reply, posted: [] as string[], result: undefined }));
  let at = 0;
  await evaluate({
    ...runOf(scenarioWith(labels)),
    tracks: [role === "drafter" ? "extraction" : "detection"],
    repeat: replies.length,
    concurrency: 1,
    [role]: () => replies[at],
    [`${role}Prompt`]: prompt,
    onEvent: (event) => {
      if (event.type === "result") trials[at++].result = event;
      if (event.type !== "room" || event.log.endsWith("#story")) return;
      const messages = event.events.flatMap((each) => (each.type === "message" ? [each.message] : []));
      trials[at].posted = messages.filter(({ from }) => /^(baton|checker)$/.test(from.name)).map(({ text }) => text);
    },
  });
  return trials.map(({ reply, posted, result }) => {
    const hit = (metric: string) => result.counts[`${result.track}.${metric}`]?.[0] === 1;
    const reported = (result.review ?? []).flatMap(({ id, reported }) =>
      reported.map(({ kind }) => `${id} ${kind ?? "-"}`),
    );
    return { reply, posted, reported, valid: hit("valid"), exact: hit("exact"), firstTry: hit("first_try") };
  });
}
