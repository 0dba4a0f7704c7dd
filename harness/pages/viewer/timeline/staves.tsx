import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { NoteKind } from "../../../measure/report/text/captions.js";
import { useListener } from "../../load.js";
import { lanesOf, type Note, type ScorePage, type Span, stavesOf } from "./reading.js";

export const KIND_NAMES: Record<NoteKind, string> = {
  message: "message",
  ticket: "ticket version",
  claim: "claim",
  release: "release",
  refusal: "refusal",
  status: "status",
  reminder: "reminder",
  aside: "beside the chat",
  lease: "lease",
  brief: "brief",
  advisory: "brief with an advisory",
  recovery: "recovery",
  verdict: "verdict on a lesson",
};

const DISC = "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

/** Each is an outline around the origin, and what is drawn on it. */
const SHAPES: Record<NoteKind, [outline: string, inside?: string]> = {
  message: ["M-5.5 5.5a6 4.2-25 1 0 11-5a6 4.2-25 1 0-11 5M5.5 1.5V-15"],
  ticket: ["M-11-9h22v18h-22z"],
  claim: [DISC, "M-4 0l3 3.5l5.5-7"],
  release: [DISC, "M-4 0h8"],
  refusal: [DISC, "M-3.5-3.5l7 7m0-7l-7 7"],
  status: ["M0-9l9 9l-9 9l-9-9z"],
  reminder: ["M0-10l10 18h-20z", "M0-3v4m0 3v.5"],
  aside: ["M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"],
  lease: ["M-7-2h14v10h-14zM-4-2v-3a4 4 0 0 1 8 0v3"],
  brief: ["M-7-9h10l4 4v14h-14z"],
  advisory: ["M-4-9h8l5 5v8l-5 5h-8l-5-5v-8z"],
  recovery: [DISC, "M-2.5-4l6 4l-6 4z"],
  verdict: ["M-6 10V-10h14l-4 5l4 5h-14"],
};

interface Props {
  kind: NoteKind;
  label?: string | undefined;
}

function Glyph({ kind, label }: Props): VNode {
  const [outline, inside] = SHAPES[kind];
  return (
    <g class={`glyph is-${kind}`}>
      <path d={outline} />
      {inside && <path class="inside" d={inside} />}
      {label && <text y="3.5">{label}</text>}
    </g>
  );
}

/** A glyph in a line of text. */
export function Sign(props: Props): VNode {
  return (
    <svg class="sign" viewBox="-13 -15 26 26" aria-hidden="true">
      <Glyph {...props} />
    </svg>
  );
}

const [TOP, STAVE, LANE, MIN_COLUMN, MAX_COLUMN] = [20, 34, 24, 25, 64];
const MAX_LANES = 8;
const CHAR_WIDTH = 6.4;
const AGENTS: Record<string, string> = { "@baton": "drafts", "@checker": "checks", "@ledger": "records" };

function Stretch({ span: { held }, x, width, y }: { span: Span; x: number; width: number; y: number }): VNode {
  const { standing, holder, due, accepted } = held;
  const wordings = {
    unclaimed: [`unclaimed${due ? `, due ${due}` : ""}`, "unclaimed"],
    valid: [`✓ ${holder}${due ? `, for ${due}` : ""}`, `✓ ${holder}`, "✓"],
    stale: [`! stale: ${accepted ?? "no time"} → ${due ?? "no time"}`, "! stale", "!"],
  }[standing];
  return (
    <g class={`stretch ${standing}`}>
      <title>{wordings[0]}</title>
      <rect x={x + 1} y={y - 9} width={width - 2} height="18" rx="4" />
      <text x={x + 6} y={y + 4}>
        {wordings.find((words) => words.length * CHAR_WIDTH < width - 8)}
      </text>
    </g>
  );
}

function Verdicts({ note: { checkpoints, anomalies }, x, y }: { note: Note; x: number; y: number }): VNode {
  const failed = checkpoints.filter(({ passed }) => !passed).length;
  const count = failed || checkpoints.length;
  return (
    <text class="verdicts" x={x} y={y + 4}>
      {count > 0 && <tspan class={failed ? "bad" : "good"}>{`${failed ? "✕" : "✓"}${count > 1 ? count : ""}`}</tspan>}
      {anomalies.length > 0 && <tspan class="warn">▲</tspan>}
    </text>
  );
}

export function Staves({ notes, people, at, seek }: ScorePage & { people: Record<string, string> }): VNode {
  const paper = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const first = notes[0]?.index ?? 0;
  const column = Math.max(MIN_COLUMN, Math.min(MAX_COLUMN, room / notes.length));
  const width = Math.max(room, column * notes.length);
  const left = (index: number): number => (index - first) * column;

  const { names, foot, height, drawing, unshown } = useMemo(() => {
    const [staves, lanes] = [stavesOf(notes, Object.keys(people)), lanesOf(notes)];
    const shown = lanes.slice(0, MAX_LANES);
    const judged = notes.some(({ checkpoints, anomalies }) => checkpoints.length + anomalies.length > 0);
    const foot = TOP + staves.length * STAVE;
    const staveY = (who: string): number => TOP + (staves.indexOf(who) + 0.5) * STAVE;
    const laneY = (lane: number): number => foot + 4 + (lane + 0.5) * LANE;
    const point = ({ index, who }: Note): string => `${left(index) + column / 2} ${staveY(who)}`;
    const bars = notes.filter(({ time }, place) => time !== notes[place - 1]?.time);
    let free = 0;
    const name = (y: number, words: string, kind: string, role?: string): VNode => (
      <div class={kind} style={{ top: `${y}px` }} title={words}>
        <b>{words}</b> <span>{role}</span>
      </div>
    );
    return {
      foot,
      unshown: lanes.length - shown.length,
      height: laneY(shown.length + Number(judged)) - LANE / 2,
      names: [
        ...staves.map((who) => name(staveY(who), who || "The run", "player", people[who] ?? AGENTS[who])),
        ...shown.map(([id], lane) => name(laneY(lane), id, "lane")),
        judged && name(laneY(shown.length), "Checkpoints", "lane"),
      ],
      drawing: (
        <g>
          {staves.map((who) => (
            <path class="stave" d={[-8, -4, 0, 4, 8].map((line) => `M0 ${staveY(who) + line}h${width}`).join("")} />
          ))}
          {bars.map(({ index, time }) => {
            const fits = left(index) >= free;
            if (fits) free = left(index) + 38;
            return (
              <g class="bar">
                <path d={`M${left(index) + 0.5} ${fits ? 4 : TOP + 9}V${foot - 9}`} />
                <text x={left(index) + 4} y="13">
                  {fits && time}
                </text>
              </g>
            );
          })}
          <path class="thread" d={`M${notes.map(point).join("L")}`} />
          {notes.map((note) => (
            <g transform={`translate(${point(note)})`}>
              <title>{`${note.time} ${note.who} ${note.caption ?? note.text?.slice(0, 200)}`}</title>
              <Glyph kind={note.kind} label={note.label} />
            </g>
          ))}
          {shown.map(([, spans], lane) =>
            spans.map((span) => (
              <Stretch span={span} x={left(span.from)} width={(span.to - span.from) * column} y={laneY(lane)} />
            )),
          )}
          {judged &&
            notes.map((note) => <Verdicts note={note} x={left(note.index) + column / 2} y={laneY(shown.length)} />)}
        </g>
      ),
    };
  }, [notes, width]);

  const measure = (): void => setRoom(Math.floor(paper.current?.getBoundingClientRect().width ?? 0));
  useLayoutEffect(measure, []);
  useListener("resize", measure);
  useLayoutEffect(() => {
    const element = paper.current as HTMLDivElement;
    const x = left(at) - element.scrollLeft;
    if (x < column || x > room - 2 * column) element.scrollLeft = left(at) - room / 2;
  }, [at, room]);

  const pointAt = (event: MouseEvent): void => {
    const x = event.clientX - (event.currentTarget as Element).getBoundingClientRect().left;
    seek(first + Math.max(0, Math.min(notes.length - 1, Math.floor(x / column))));
  };
  return (
    <>
      <div class="staves">
        <div class="names">{names}</div>
        <div class="paper" ref={paper}>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: The slider and the arrow keys do the same. */}
          <svg
            width={width}
            height={height}
            role="img"
            aria-label="The score. The conversation below has the same notes as text."
            onClick={pointAt}
            onMouseMove={(event) => event.buttons === 1 && pointAt(event)}
          >
            <rect class="playhead" x={left(at)} width={column} height={height} rx="5" />
            {drawing}
            <rect class="ahead" x={left(at + 1)} width={width} height={foot} />
          </svg>
        </div>
      </div>
      {unshown > 0 && <p class="quiet">{unshown} more cases are on the ledger below.</p>}
    </>
  );
}
