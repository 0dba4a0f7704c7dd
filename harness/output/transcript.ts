import { type Reader, type RunEvent, storyOf, type TrialResult } from "../run/events.js";
import type { Pins } from "../run/pins.js";
import { problemsOf } from "../score/problems.js";
import type { Summary } from "../score/summary.js";
import type { RoomEvent } from "../stage/room.js";
import { chatLines } from "./chat.js";
import { type Piece, toMarkdown } from "./page.js";
import { summaryPieces, verdictLine } from "./summary.js";

/** More than anyone reads. The record has the rest. */
const MAX_TRIALS = 500;

/** Gathers the conversations of a record for its Markdown transcript. */
export class Transcript implements Reader {
  private readonly logs = new Map<string, RoomEvent[]>();
  private readonly results = new Map<string, TrialResult>();

  add(event: RunEvent): void {
    const id = (event.type === "room" && event.log) || (event.type === "result" && event.trial);
    if (!id || (this.results.size >= MAX_TRIALS && !this.results.has(id))) return;
    if (event.type === "result") this.results.set(id, event);
    else if (event.type === "room")
      this.logs.set(id, (this.logs.get(id) ?? []).slice(0, event.from).concat(event.events));
  }

  write({ scenarios }: Pins, summary: Summary): string {
    const byScenario = new Map<string, TrialResult[]>();
    for (const result of this.results.values())
      byScenario.set(result.scenario, [...(byScenario.get(result.scenario) ?? []), result]);
    const conversations = scenarios.flatMap(({ name, scenario }) => {
      const chat = (heading: string, id: string): Piece[] => {
        const lines = (this.logs.get(id) ?? []).flatMap((event) => chatLines(event, scenario.desk.zone));
        return lines.length > 0 ? [{ heading }, { verbatim: lines.join("\n") }] : [];
      };
      const results = (byScenario.get(name) ?? []).sort((a, b) => (a.step ?? 0) - (b.step ?? 0) || a.repeat - b.repeat);
      return [
        ...chat(`${name}: the story, with its known-correct tickets`, storyOf(name)),
        ...results.flatMap((result): Piece[] => [...chat(result.trial, result.trial), { list: problemsOf(result) }]),
      ];
    });
    const cut =
      summary.trials.total > MAX_TRIALS
        ? [{ text: `Only the first ${MAX_TRIALS} trials follow. record.jsonl has them all.` }]
        : [];
    return toMarkdown([{ heading: verdictLine(summary) }, ...summaryPieces(summary), ...cut, ...conversations]);
  }
}
