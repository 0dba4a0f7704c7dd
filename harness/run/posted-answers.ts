import { type ModelReply, Role } from "../../agents/model.js";
import { ROLES } from "../../agents/participants/roles.js";
import type { PostedAnswer } from "../engine/programs.js";
import type { RunEvent } from "../record/events.js";
import { type Pins, REVISION } from "../record/manifest.js";
import { readRecord } from "../record/reader.js";
import type { RoomEvent } from "../record/room-events.js";

/**
 * Another release's `stepwise` asked other questions, so today's cannot be played from their replies. For the trials
 * that such a release finished, this gives what each agent then posted, which today's ledger and scorers take as it is.
 */
export function postedAnswers(dir: string, { manifest, scenarios }: Pins): PostedAnswer | undefined {
  const roles = Role.options.filter((role) => manifest.roles[role].strategy === "stepwise");
  if (manifest.revision === REVISION || roles.length === 0) return undefined;
  const [logs, finished] = [new Map<string, RoomEvent[]>(), new Map<string, ModelReply[]>()];
  let { revision } = manifest;
  const add = (event: RunEvent): void => {
    if (event.type === "start") revision = event.revision ?? revision;
    if (event.type === "room")
      logs.set(event.log, [...(logs.get(event.log) ?? []).slice(0, event.from), ...event.events]);
    if (event.type !== "result" || event.error !== undefined || revision === REVISION) return;
    const scripted = new Set(
      scenarios.find(({ name }) => name === event.scenario)?.scenario.steps.map(({ say }) => say),
    );
    for (const role of roles) {
      const answers = (logs.get(event.trial) ?? []).flatMap((each): ModelReply[] => {
        if (each.type === "miss" && each.agent === ROLES[role].agent) return [{ text: "", stop: each.miss }];
        const own = each.type === "message" && each.message.from.name === ROLES[role].agent;
        return own && !scripted.has(each.message.text) ? [{ text: each.message.text, stop: "end" }] : [];
      });
      finished.set(`${role} ${event.trial}`, answers);
    }
  };
  readRecord(dir, [{ add }]);
  return (trial, role) => {
    const answers = finished.get(`${role} ${trial}`);
    // Today's rules may ask an agent once more than that release did.
    return answers && (answers.shift() ?? { text: "", stop: "unreadable" });
  };
}
