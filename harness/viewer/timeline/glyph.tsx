import type { VNode } from "preact";
import type { NoteKind } from "../../report/text/captions.js";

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

export function Glyph({ kind, label }: Props): VNode {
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
