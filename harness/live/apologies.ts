import type { Agent, AgentName, Miss } from "../../agents/room.js";
import { LANGUAGES } from "../../ledger/index.js";
import type { Activity, LiveHost } from "./host.js";

const MISSES: Record<Miss, string> = {
  refused: "The model refused to answer.",
  cut_off: "The model's reply was cut off. Allow it more tokens.",
  too_long: "The room is too long for the model. Lower --read-limit.",
  unreadable: "The model's reply could not be read.",
};

/**
 * In a live room a model's failure must not end the shift, or leave anyone waiting. `activity` says `working` from
 * the moment that the agent turns to its model, and this ends it.
 */
export function withApologies(
  agent: Agent,
  name: AgentName,
  activity: Map<AgentName, Activity>,
  { signal, warn }: Pick<LiveHost, "signal" | "warn">,
): Agent {
  return {
    hear: async (message, addressed, room) => {
      let [answered, failed] = [false, false];
      try {
        await agent.hear(message, addressed, {
          ...room,
          post: (text, attached) => {
            answered = true;
            return room.post(text, attached);
          },
          note: (note) => {
            failed ||= note.type === "miss";
            if (note.type === "miss") warn(`@${name}: ${MISSES[note.miss]}`);
            room.note(note);
          },
        });
      } catch (error) {
        // A stop leaves the message undone, so that the next start takes it up.
        if (signal.aborted) throw error;
        warn(`@${name}: ${(error as Error).message}`);
        failed = true;
      }
      if (!addressed && activity.get(name)?.state !== "working") return;
      if (failed) activity.set(name, { state: "failed", since: room.clock().now });
      else activity.delete(name);
      if (failed && !answered) await room.post(LANGUAGES[room.language].notices.no_answer);
    },
  };
}
