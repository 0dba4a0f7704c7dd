import { grouped } from "../format.js";
import type { RoomEvent } from "../record/room-events.js";
import type { Summary } from "../record/summary.js";
import { problemsOf } from "../score/problems.js";
import type { Collector, Kept } from "./data/collector.js";
import { placeOf } from "./data/rows.js";
import { chatLines } from "./text/chat.js";
import { comparisonLine, comparisonPieces } from "./text/comparison.js";
import { type Piece, toMarkdown } from "./text/pieces.js";
import { summaryPieces } from "./text/summary.js";

/** A run's figures, and the conversations that the collector kept, as Markdown. */
export function transcriptOf(collector: Collector, summary: Summary): string {
  const kept = collector.kept();
  const { scenarios } = collector.pins;
  const byScenario = new Map<string, Kept[]>(scenarios.map(({ name }) => [name, []]));
  const [first] = byScenario.values();
  for (const each of kept) (byScenario.get(placeOf(each.trial).scenario) ?? first)?.push(each);

  const conversations = scenarios.flatMap(({ name, scenario }) => {
    const chat = (heading: string, log: readonly RoomEvent[] = []): Piece[] => {
      const lines = log.flatMap((event) => chatLines(event, scenario.desk.zone));
      return lines.length > 0 ? [{ heading }, { verbatim: lines.join("\n") }] : [];
    };
    const trials = (byScenario.get(name) ?? [])
      .map((each) => ({ ...each, ...placeOf(each.trial) }))
      .sort((a, b) => (a.step ?? 0) - (b.step ?? 0) || a.repeat - b.repeat);
    return [
      ...chat(`${name}: the story, with its known-correct tickets`, trials.find(({ story }) => story)?.story),
      ...trials.flatMap(({ trial, log, result }): Piece[] => [
        ...chat(trial, log),
        { list: result ? problemsOf(result) : [] },
      ]),
    ];
  });
  const ended = summary.trials.total - summary.trials.unfinished;
  const shown = kept.filter(({ result }) => result).length;
  const cut =
    shown < ended
      ? [{ text: `Only ${grouped(shown)} of the ${grouped(ended)} trials follow. record.jsonl has them all.` }]
      : [];
  const { comparison } = summary;
  return toMarkdown([
    { heading: summary.outcome.cause },
    ...(comparison ? [{ text: comparisonLine(comparison) }] : []),
    ...summaryPieces(summary),
    ...(comparison ? comparisonPieces(comparison) : []),
    ...cut,
    ...conversations,
  ]);
}
