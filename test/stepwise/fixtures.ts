import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ModelReply } from "../../agents/model.js";
import type { Question, Task } from "../../agents/program.js";
import { readReviewReply } from "../../agents/replies/index.js";
import type { Scene } from "../../agents/scene.js";
import { stepwise } from "../../agents/stepwise/index.js";
import { withData } from "../agents/scenes.js";
import { ROOT } from "../support.js";

export type Role = Task["role"];
/** For a piece of a question's text, the answer to each field. */
export type Script = Record<string, Record<string, string>>;

export const promptOf = () => readFileSync(join(ROOT, "agents/prompts/stepwise.md"), "utf8");
export const tailOf = (question: Question) => String(question.turns.at(-1)?.content);
export const fieldsOf = (question: Question) =>
  Object.entries(question.schema?.properties as Record<string, { enum?: string[] }>);

/** Gives the scripted answer where it is offered. Failing that, nothing is news or a taking, and all else is the first choice. */
export function scripted(script: Script) {
  return (question: Question): string => {
    const given = Object.entries(script).filter(([piece]) => tailOf(question).includes(piece));
    const wanted = Object.assign({ news: "chat" }, ...given.map(([, answers]) => answers));
    const answers = fieldsOf(question).map(([field, { enum: choices }]) => {
      const plain = {
        news: "maybe",
        take: "no",
        time: "maybe",
        turn: "no",
        wish: "nobody",
        over: "open",
        told: "no",
        deed: "no",
        undo: "no",
        promise: "past",
        give: "nobody",
      }[field];
      const fallback = plain && choices?.includes(plain) ? plain : (choices?.[0] ?? "nobody");
      return [field, wanted[field] && (choices?.includes(wanted[field]) ?? true) ? wanted[field] : fallback];
    });
    return JSON.stringify(Object.fromEntries(answers));
  };
}

export const OPENING =
  "Nora: OR-5120 Mr Vance, lost sofa. Waiting on the depot. They say 15:00. I promised a call at 16:00.";
export const SECOND = "Nora: OR-5134 Ms Idris, wrong lamp. With the courier. We email her at 17:30.";
export const RIGHT: Script = { "lost sofa": { we_promised: "16:00" } };
export const LINE = "OR-5120 | promise: call 16:00 | waiting: warehouse | owner: ? | source: Nora 13:00";
export const V1 = `[BATON v1]\n${LINE}`;
export const CLAIM = "@ledger: OR-5120 claimed by Sam on v1, due 16:00.";

/** Each line is "Sender: text". The last ticket among them is the one in force. */
export function sceneOf(lines: string[], more: Partial<Scene> = {}): Scene {
  let count = 0;
  const messages = lines.map((line) => {
    const [, at, from = "", text = ""] = /^(@?)(\w+): (.*)$/s.exec(line) ?? [];
    return { number: at ? undefined : ++count, time: "13:00", from, agent: at === "@", text };
  });
  const ticket = messages.findLast(({ from }) => from === "baton")?.text;
  return withData({
    instructions: "",
    documents: [{ name: "Rights", content: "Refunds: Sam up to $50, Lee any amount.\nOnly Lee speaks Greek." }],
    people: [
      { name: "Nora", role: "outgoing" },
      { name: "Sam", role: "incoming" },
      { name: "Lee", role: "lead" },
    ],
    agents: ["baton", "checker", "ledger"],
    language: "en",
    parties: { customer: [], warehouse: ["depot"], courier: [] },
    channels: { call: ["phone"], sms: ["text"], email: [] },
    messages,
    ticket,
    nextVersion: ticket ? 2 : 1,
    clock: { date: "2027-01-15", time: "13:30", zone: "Europe/Dublin" },
    request: { time: "13:30", from: "Lee", agent: false, text: "@baton the ticket, please" },
    ...more,
  });
}

export async function play(
  role: Role,
  scene: Scene,
  answer: Script | ((question: Question) => string | ModelReply) = {},
  { body = promptOf() } = {},
) {
  const model = typeof answer === "function" ? answer : scripted({ ...RIGHT, ...answer });
  const asked: Question[] = [];
  const task = { role, scene, prompt: { output: "text", body }, question: { system: "", turns: [] } } as Task;
  const said = await stepwise(task, async (_, question) => {
    asked.push(question);
    const given = model(question);
    return typeof given === "string" ? { text: given, stop: "end" } : given;
  });
  const reply =
    role === "checker" && typeof said === "string" ? readReviewReply({ text: said, stop: "end" }, scene).text : said;
  const offered = (piece: string, field: string) =>
    asked
      .filter((each) => tailOf(each).includes(piece))
      .flatMap((each) => Object.fromEntries(fieldsOf(each))[field]?.enum ?? []);
  return { reply, asked, offered };
}

export const review = async (after: string[], script: Script = {}) =>
  (await play("checker", sceneOf([OPENING, `@baton: ${V1}`, ...after]), script)).reply;
export const draft = async (lines: string[], script: Script = {}, more: Partial<Scene> = {}) =>
  (await play("drafter", sceneOf(lines, more), script)).reply;

/** What the drafter changes in the first ticket's line after these messages. */
export async function changed(after: string[], script: Script = {}) {
  const [was, now] = [LINE, String(await draft([OPENING, ...after], script))].map((text) =>
    /^OR-5120 \| promise: (\S+) (\S+) \| waiting: (\S+)/m.exec(text),
  );
  return now ? ["channel", "due", "waiting"].filter((_, at) => was[at + 1] !== now[at + 1]) : ["closed"];
}
