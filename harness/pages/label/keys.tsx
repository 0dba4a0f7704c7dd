import type { VNode } from "preact";
import type { FindingKind } from "../../../agents/findings.js";
import type { CaseLine } from "../../../ledger/index.js";
import type { Entry } from "../../author/label/check.js";
import { useListener } from "../load.js";

/** One thing that a key does. With a name, it is a button at the foot of the page too. */
export interface Action {
  keys: string[];
  name?: string;
  run(): void;
}

/** Any other key that is held down, or button that is clicked twice, would act on something that nobody has seen. */
const MAY_REPEAT = /^(?:Arrow.*|[jknpu])$/;

const SIGNS: Record<string, string> = { ArrowDown: "↓", ArrowUp: "↑" };

export function Keys({ actions }: { actions: Action[] }): VNode {
  useListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, repeat, isComposing } = event;
    const target = event.target as HTMLElement;
    const forced = key === "Enter" && (ctrlKey || metaKey);
    if (isComposing || ((ctrlKey || metaKey || altKey) && !forced)) return;
    if (target.matches("input, textarea")) {
      if (key !== "Enter" && key !== "Escape") return;
      event.preventDefault();
      target.blur();
      if (!forced) return;
    } else if (key === "Enter" && target.matches("button, summary")) return;
    const action = actions.find(({ keys }) => keys.includes(key.length === 1 ? key.toLowerCase() : key));
    if (!action) return;
    event.preventDefault();
    if (!repeat || MAY_REPEAT.test(key)) action.run();
  });
  return (
    <footer class="keys">
      {actions.map(
        ({ keys: [key = ""], name, run }) =>
          name && (
            <button
              type="button"
              key={name}
              class={key === "Enter" ? "primary" : ""}
              onClick={({ detail }) => (detail < 2 || MAY_REPEAT.test(key)) && run()}
            >
              <kbd>{SIGNS[key] ?? key}</kbd> {name}
            </button>
          ),
      )}
    </footer>
  );
}

/** What a person has typed and not yet confirmed. */
export interface Edit {
  /** The label's stamp, and what its file had, when they last typed. */
  stamp: string;
  base: Entry;
  entry: Entry;
  /** The entry before each change, for undo. Typing on in one `field` is one change. */
  past: Entry[];
  field?: string | undefined;
}

export const FIELDS = ["id", "promise", "waiting", "owner", "source"] as const;

export const COLUMN_KEYS: Record<string, string> = { promise: "e", waiting: "w", owner: "o", id: "i" };

/** In the order of their keys, 1 to 7. */
export const KINDS: Record<FindingKind, string> = {
  "wrong-time": "The promise moved, is on another day, or is a vendor's estimate",
  "wrong-channel": "The ticket, or the holder's plan, is not what the customer asked for",
  "wrong-waiting": "The case waits on someone else",
  "closed-case": "The case is closed, but still on the ticket",
  "missing-case": "An open case is not on the ticket",
  "invented-case": "The conversation has no such case",
  "no-permission": "The holder may not, or cannot, do what was promised",
};

export const idOf = (typed: string): string => typed.trim().replace(/^#/, "").toUpperCase();

export const blankLine = (id: string): CaseLine => ({ id, promise: null, waiting: null, owner: null, source: null });

export function toggled(entry: Entry, id: string, kind: FindingKind): Entry {
  const rest = entry.labels.filter((label) => label.case !== id || label.kind !== kind);
  return { ...entry, labels: rest.length < entry.labels.length ? rest : [...rest, { case: id, kind }] };
}

/** Puts `line` in the place of the row `at`, or at the end if there is no such row. No line removes the row. */
export function withLine(entry: Entry, at: number, line: CaseLine | undefined): Entry {
  return { ...entry, cases: entry.cases.toSpliced(at, 1, ...(line ? [line] : [])) };
}
