import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TrialDetail } from "../../../measure/report/data/detail.js";
import type { Moment } from "../../../measure/report/data/moments.js";
import { placeOf } from "../../../measure/report/data/rows.js";
import { amend, here, useListener } from "../../load.js";
import { LedgerBoard } from "./board.js";
import { Conversation } from "./conversation.js";
import { landmarksOf, type Note, notesOf } from "./reading.js";
import { KIND_NAMES, Sign, Staves } from "./staves.js";

/** A live room may have thousands of notes, so they are drawn a page at a time. */
const PAGE = 300;
const MAX_LANDMARKS = 8;

/** Long enough to read a note. */
const pauseAfter = ({ caption, text }: Note): number => Math.min(4000, 700 + 25 * (caption ?? text ?? "").length);

const ADDRESS_AFTER_MS = 150;

/** The address names a message, or counts notes from 1. `end` follows a trial that is under way. */
function noteInAddress(notes: readonly Note[]): number | undefined {
  const { note, msg } = here();
  if (msg) return notes.find(({ number }) => number === Number(msg))?.index;
  return note === "end" ? Number.POSITIVE_INFINITY : /^[1-9]\d*$/.test(note ?? "") ? Number(note) - 1 : undefined;
}

export function Score({ trial, moments }: { trial: TrialDetail; moments: Moment[] }): VNode {
  const notes = useMemo(() => notesOf(moments, trial), [moments]);
  const landmarks = useMemo(() => landmarksOf(notes), [notes]);
  const last = notes.length - 1;
  // A draft or a review is judged at its end, and a trial under way is followed there.
  const fromStart = trial.state !== "open" && ["rehearsal", "ledger"].includes(placeOf(trial.trial).track);
  const failure = trial.checkpoints.find(({ passed, moment }) => !passed && moment !== undefined)?.moment;
  const [wanted, setWanted] = useState(noteInAddress(notes) ?? failure ?? (fromStart ? 0 : Number.POSITIVE_INFINITY));
  const [playing, setPlaying] = useState(false);
  const at = Math.min(wanted, last);
  const note = notes[at] as Note;
  const start = at - (at % PAGE);
  const page = useMemo(() => notes.slice(start, start + PAGE), [notes, start]);

  const seek = (index: number): void => {
    setPlaying(false);
    setWanted(index >= last ? Number.POSITIVE_INFINITY : Math.max(0, index));
  };
  const toggle = (): void => {
    if (!playing && at === last) setWanted(0);
    setPlaying(!playing);
  };
  useEffect(() => {
    if (!playing) return;
    if (at === last) return seek(last);
    const timer = setTimeout(() => setWanted(at + 1), pauseAfter(note));
    return () => clearTimeout(timer);
  }, [playing, at]);

  const opening = useRef(wanted);
  useEffect(() => {
    if (wanted === opening.current && here().note === undefined) return;
    // Browsers limit how often the address may change, and a drag passes many notes.
    const from = location.hash;
    const note = Number.isFinite(wanted) ? String(wanted + 1) : "end";
    const timer = setTimeout(() => location.hash === from && amend({ note, msg: undefined }), ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  // A page has one score and no field to type in, so the keys are the score's wherever the focus is.
  useListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (target !== undefined) seek(target);
    else if (event.key === " " && !(event.target as Element).closest("button:not(.chip), summary")) toggle();
    else return;
    event.preventDefault();
    // A landmark that kept the focus would be pressed again as Space comes up.
    (event.target as Element).closest<HTMLElement>(".chip")?.blur();
  });
  useListener("hashchange", () => {
    setWanted((before) => noteInAddress(notes) ?? before);
    if (here().msg) document.querySelector(".score")?.scrollIntoView();
  });

  return (
    <section class="score" aria-label="The score">
      <div class="beside">
        <Conversation notes={page} total={notes.length} at={at} seek={seek} />
        <LedgerBoard board={note.board} />
      </div>
      <div class="card">
        <div class="transport">
          <button type="button" class="primary" onClick={toggle}>
            {playing ? "Pause" : "Play"}
          </button>
          <button type="button" aria-label="Previous note" onClick={() => seek(at - 1)}>
            ←
          </button>
          <button type="button" aria-label="Next note" onClick={() => seek(at + 1)}>
            →
          </button>
          <input
            type="range"
            aria-label="Position"
            aria-valuetext={`Note ${at + 1} of ${notes.length}, at ${note.time}`}
            min="0"
            max={last}
            value={at}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
          {landmarks.slice(0, MAX_LANDMARKS).map(({ index, words }) => (
            <button type="button" class="chip" aria-pressed={index === at} onClick={() => seek(index)}>
              {words}
            </button>
          ))}
        </div>
        <Staves notes={page} people={trial.people} at={at} seek={seek} />
        <p class="legend quiet">
          {[...new Set(page.map(({ kind }) => kind))].map((kind) => (
            <span>
              <Sign kind={kind} />
              {KIND_NAMES[kind]}
            </span>
          ))}
          {trial.anomalies.length > 0 && <span>▲ anomaly</span>}
          <span class="keys">← → step · space plays</span>
        </p>
        <p class="caption" role="status">
          <time>{note.time}</time>
          <span>{note.caption ?? [<b>{note.who}: </b>, note.text]}</span>
        </p>
      </div>
    </section>
  );
}
