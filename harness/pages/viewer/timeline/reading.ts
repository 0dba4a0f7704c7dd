import type { Board, BoardCase } from "../../../measure/report/data/board.js";
import type { TrialDetail } from "../../../measure/report/data/detail.js";
import type { Moment } from "../../../measure/report/data/moments.js";

/** A moment, with the ledger as it then stood and what was judged there. */
export interface Note extends Moment {
  index: number;
  board: Board;
  checkpoints: TrialDetail["checkpoints"];
  anomalies: TrialDetail["anomalies"];
}

/** The notes that are drawn, and the reader's position among all notes. */
export interface ScorePage {
  notes: Note[];
  at: number;
  seek(index: number): void;
}

export function notesOf(moments: readonly Moment[], { checkpoints, anomalies }: TrialDetail): Note[] {
  let board: Board = { version: 0, complete: false, review: "none", cases: [], relisted: [], findings: [] };
  return moments.map((moment, index) => {
    board = moment.board ?? board;
    const here = (placed: { moment?: number | undefined }): boolean => placed.moment === index;
    return { ...moment, index, board, checkpoints: checkpoints.filter(here), anomalies: anomalies.filter(here) };
  });
}

/** A stretch of notes over which a case stands the same. `to` is the first note after it. */
export interface Span {
  from: number;
  to: number;
  held: BoardCase;
}

const standsAs = ({ standing, holder, due }: BoardCase): string => `${standing} ${holder} ${due}`;

/** Each case's stretches, the cases that went stale first. */
export function lanesOf(notes: readonly Note[]): [id: string, spans: Span[]][] {
  const lanes = new Map<string, Span[]>();
  for (const { index, board } of notes) {
    for (const held of board.cases) {
      const spans = lanes.get(held.id) ?? [];
      const last = spans.at(-1);
      if (last?.to === index && standsAs(last.held) === standsAs(held)) last.to++;
      else lanes.set(held.id, [...spans, { from: index, to: index + 1, held }]);
    }
  }
  const stale = (spans: Span[]): number => Number(spans.some(({ held }) => held.standing === "stale"));
  return [...lanes].sort(([, a], [, b]) => stale(b) - stale(a));
}

/** The notes worth jumping to, in order. */
export function landmarksOf(notes: readonly Note[]): { index: number; words: string }[] {
  return notes.flatMap(({ index, board, checkpoints, anomalies, kind }) => {
    const before = notes[index - 1]?.board;
    const turns = board.cases.map(({ id, standing }) => {
      const was = before?.cases.find((each) => each.id === id)?.standing;
      if (standing === "stale") return was === "valid" && `${id} goes stale`;
      return standing === "valid" && was === "stale" && kind === "claim" && `${id} is renewed`;
    });
    const found = [
      checkpoints.some(({ passed }) => !passed) && "A checkpoint fails",
      ...anomalies.map((anomaly) => `Anomaly: ${anomaly.kind}`),
      ...turns,
      board.complete && before?.complete === false && "Handover complete",
    ];
    return found.flatMap((words) => (words ? [{ index, words }] : []));
  });
}

/** People in the desk's order, then the agents, then the run itself. */
export function stavesOf(notes: readonly Note[], people: readonly string[]): string[] {
  const playing = new Set(notes.map(({ who }) => who));
  const last = ["@baton", "@checker", "@ledger", ""];
  const others = [...playing].filter((who) => !last.includes(who));
  return [...new Set([...people, ...others, ...last])].filter((who) => playing.has(who));
}
