import { join } from "node:path";
import type { ModelReply, ModelRequest } from "../../agents/model.js";
import { Checker, Drafter } from "../../agents/participants/roles.js";
import type { Prompt, Task } from "../../agents/program.js";
import { Playback } from "../../harness/measure/engine/playback.js";
import { rehearseOn } from "../../harness/measure/engine/rehearsal.js";
import { anomaliesIn } from "../../harness/measure/score/anomalies.js";
import { Scenario } from "../../harness/scenario/schema.js";
import { folder } from "../support.js";

export const DESK = {
  zone: "Asia/Ho_Chi_Minh",
  people: { Ha: "outgoing", Dung: "incoming", Lan: "lead" },
  instructions: "Hand over before three.",
  documents: { SOP: "Only a lead refunds." },
  parties: { L2: ["second line"], NovaSoft: ["vendor"], customer: [] },
  channels: { call: ["phone", "ring"], message: ["text"], email: [] },
};

export const line = (id: string, promise = "call 16:00", waiting = "L2", owner = "?") =>
  `${id} | promise: ${promise} | waiting: ${waiting} | owner: ${owner} | source: Ha 14:40`;

export const block = (version: number, ...lines: string[]) => [`[BATON v${version}]`, ...lines].join("\n");

/** A scenario as it stands in a file. Steps are Ha's unless they say otherwise, and the first is at 14:40. */
export const written = (steps: object[], more: object = {}) => ({
  format: 1,
  date: "2026-11-06",
  desk: DESK,
  steps: steps.map((step, index) => ({ from: "Ha", ...(index === 0 ? { at: "14:40" } : {}), ...step })),
  ...more,
});

export const scenarioOf = (steps: object[], more?: object) => Scenario.parse(written(steps, more));

/** The options for a run of these scenarios, in a folder of its own. */
export function runOf(...scenarios: object[]) {
  const dir = folder(Object.fromEntries(scenarios.map((each, at) => [`in/s${at}.json`, JSON.stringify(each)])));
  return { paths: [join(dir, "in")], out: join(dir, "run") };
}

export type Reply = string | ModelReply | Error;

export const textOf = ({ system, turns }: ModelRequest) =>
  [system, ...turns.map(({ content }) => content)].join("\n\n");

/** Rehearses with scripted replies, given in order. The last one is repeated. */
export async function play(steps: object[], { drafter = [], checker = [], output = "text", ...more }: Script = {}) {
  const requests: ModelRequest[] = [];
  const ask = async (request: ModelRequest): Promise<ModelReply> => {
    const replies = request.role === "drafter" ? drafter : checker;
    const reply = replies[requests.filter(({ role }) => role === request.role).length] ?? replies.at(-1) ?? "";
    requests.push(request);
    if (reply instanceof Error) throw reply;
    return typeof reply === "string" ? { text: reply, stop: "end" } : reply;
  };
  const prompt: Prompt = { output, body: "Do your job." };
  const setup = { prompt, run: ({ role, scene, question }: Task) => ask({ role, scene, ...question }) };
  const playback = new Playback(scenarioOf(steps, more));
  const rehearsed = await rehearseOn(playback, { baton: new Drafter(setup), checker: new Checker(setup) });
  const { log } = playback;
  return {
    ...rehearsed,
    playback,
    log,
    requests,
    passed: rehearsed.checkpoints.map(({ passed }) => passed),
    anomalies: anomaliesIn(log),
    speakers: log.flatMap((event) => (event.type === "message" ? [event.message.from.name] : [])),
    documents: log.flatMap((event) => (event.type === "document" ? [event.content] : [])),
    misses: log.flatMap((event) => (event.type === "miss" ? [event.miss] : [])),
  };
}

interface Script {
  drafter?: Reply[];
  checker?: Reply[];
  output?: Prompt["output"];
  room?: object;
  desk?: object;
}
