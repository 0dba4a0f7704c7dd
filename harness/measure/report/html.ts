import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { bundled, writeWhole } from "../../files.js";
import { grouped } from "../../format.js";
import type { RoomEvent } from "../record/room-events.js";
import type { Summary } from "../record/summary.js";
import { problemsOf } from "../score/problems.js";
import type { Collector, Kept } from "./data/collector.js";
import { placeOf } from "./data/rows.js";
import type { ReportData } from "./data/run.js";
import { comparisonLine, comparisonPieces } from "./text/comparison.js";
import { chatLines, type Piece, toMarkdown } from "./text/pieces.js";
import { summaryPieces } from "./text/summary.js";

export const NOT_BUILT = "The viewer is not built. Run: npm run build";

export interface Page {
  html: string;
  /** The Content-Security-Policy that the page carries. */
  policy: string;
}

function built(name: string): string | undefined {
  const file = bundled("dist", "viewer", name);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

const allowed = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/**
 * The viewer as one page. With `data` it is a report, which may reach nothing; without, it asks the server that sent it.
 * Undefined when the viewer is not built.
 */
export function viewerPage(data?: ReportData, name = data ? "report" : "served", language = "en"): Page | undefined {
  const [code, style] = [built(`${name}.js`), built(`${name}.css`)];
  if (code === undefined || style === undefined) return undefined;
  // These are the only marks that end a script element early, or keep it from ending.
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3c");
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)}`,
    `style-src ${allowed(style)}`,
    "img-src data:",
    ...(data ? [] : ["connect-src 'self'"]),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const html = [
    "<!doctype html>",
    `<html lang="${language}"><head><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">',
    '<title>Baton</title><link rel="icon" href="data:,">',
    `<style>${style}</style></head>`,
    '<body><div id="app"></div><noscript>This page needs JavaScript. transcript.md, in the run\'s folder, does not.</noscript>',
    ...(data
      ? [`<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`]
      : []),
    `<script>${script}</script></body></html>\n`,
  ].join("\n");
  return { html, policy };
}

/** False when the viewer is not built, as when the source is run as it stands. The run's other outputs do not need it. */
export function writeReport(file: string, data: ReportData): boolean {
  const page = viewerPage(data);
  if (page) writeWhole(file, page.html);
  return page !== undefined;
}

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
