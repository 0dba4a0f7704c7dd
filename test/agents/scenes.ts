import { ticketAfter } from "../../agents/receipt.js";
import type { Scene, SceneMessage } from "../../agents/scene.js";
import { receiptIn, reviewIn, ticketIn } from "../../agents/switch/attached.js";
import { instantOf } from "../../ledger/index.js";

/** Gives a scene that is written as words its data: each block of @baton's counts as recorded. */
export function withData(scene: Omit<Scene, "cases" | "carried">): Scene {
  const { date, time, zone } = scene.clock;
  const clock = { now: Number(instantOf({ date, time }, { now: 0, zone })), zone };
  const messages = scene.messages.map((message): SceneMessage => {
    const { agent, from, text } = message;
    const ticket = agent && from === "baton" ? ticketIn(text, undefined, clock) : undefined;
    if (ticket) return { ...message, receipt: { draft: "recorded", ticket } };
    if (agent && from === "checker") return { ...message, review: reviewIn(text) };
    return agent && from === "ledger" ? { receipt: receiptIn(text), ...message } : message;
  });
  const after = (end?: number) => messages.slice(0, end).flatMap(({ receipt }) => receipt ?? []);
  const document = after().some(({ ticket }) => ticket?.cases)
    ? undefined
    : ticketIn(scene.ticket ?? "", undefined, clock);
  const spoken = messages.findIndex(({ agent, text }) => !agent && !text.includes("@"));
  return {
    nextProvisional: 1,
    ...scene,
    messages,
    request: messages[scene.messages.indexOf(scene.request)] ?? scene.request,
    cases: ticketAfter(after(), document).cases,
    carried: ticketAfter(after(spoken < 0 ? undefined : spoken), document).cases,
  };
}
