import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FindingKind } from "../../../agents/findings.js";
import type { Checked, Entry } from "../../author/label/check.js";
import type { LabelView } from "../../author/label/view.js";
import { Problem, useLoad } from "../load.js";
import { ask } from "../viewer/served/api.js";
import { Chat, Question } from "./chat.js";
import { type Action, blankLine, COLUMN_KEYS, type Edit, idOf, Keys, KINDS, toggled, withLine } from "./keys.js";
import { merged } from "./merge.js";
import { type Row, rowsOf, TicketTable } from "./table.js";

/** A longer chat starts folded to the selected case. */
const LONG_CHAT = 40;

const ROW_HEIGHT = 30;

const isAtEnd = (list: Element): boolean => list.scrollHeight - list.scrollTop - list.clientHeight < ROW_HEIGHT;

interface Props {
  view: LabelView;
  path: string;
  edit: Edit | undefined;
  setEdit(edit: Edit | undefined): void;
  write(method: string, body: object): Promise<void>;
  moves: Action[];
  folded: boolean | undefined;
  setFolded(folded: boolean): void;
}

/** One check runs at a time, and only the newest waits for it, so quick typing builds no queue. */
function checkInTurn(path: string, body: string, last: { current?: Promise<unknown> }): Promise<Checked | undefined> {
  const turn: Promise<Checked | undefined> = Promise.allSettled([last.current]).then(() =>
    last.current === turn ? ask<Checked>(`${path}/check`, {}, { method: "POST", body }) : undefined,
  );
  last.current = turn;
  return turn;
}

export function Editor({ view, path, edit, setEdit, write, moves, setFolded, ...props }: Props): VNode {
  const stored: Entry = { cases: view.cases, labels: view.labels, must: view.must };
  const { entry, clashes } = edit ? merged(edit.base, edit.entry, stored) : { entry: stored, clashes: [] };
  const body = JSON.stringify(entry);
  const lastCheck = useRef<Promise<unknown>>(undefined);
  const checking = useLoad(path, () => checkInTurn(path, body, lastCheck), { version: body + view.revision });
  const checked = checking.value;
  const rows = rowsOf(entry, checked);
  const [chosen, setChosen] = useState<number>();
  const [back, setBack] = useState(0);
  const [refusal, setRefusal] = useState<Error>();
  const [wanted, setWanted] = useState<string>();
  const [missing, setMissing] = useState("");
  const panel = useRef<HTMLElement>(null);
  const saving = useRef(false);
  const sawLastRow = useRef(false);

  const disputed = rows.filter(({ id }) => checked?.differences.some((each) => each[id]));
  const selected = Math.max(0, Math.min(chosen ?? rows.findIndex((row) => disputed.includes(row)), rows.length - 1));
  const selectedRow: Row = rows[selected] ?? { id: "", about: [] };
  const { id, line, about } = selectedRow;
  const folded = props.folded ?? view.chat.length > LONG_CHAT;
  const clash = clashes.length > 0;

  useLayoutEffect(() => {
    if (wanted) panel.current?.querySelector<HTMLElement>(wanted)?.focus();
    setWanted(undefined);
  }, [wanted]);
  // A button leaves the focus where it was, and what is typed next is meant for the selected case.
  useLayoutEffect(() => {
    const field = document.activeElement;
    if (!(field instanceof HTMLTextAreaElement) || field.closest("[aria-current=true]")) return;
    field.blur();
    panel.current?.querySelector<HTMLElement>(`[aria-current=true] [name=${field.name}]`)?.focus();
  }, [selected]);
  const focus = (column: string): void => setWanted(`[aria-current=true] [name=${column}]`);
  const select = (row: number): void => {
    setChosen(Math.max(0, Math.min(row, rows.length)));
    if (row !== selected) setBack(0);
  };
  const change = (next: Entry, row = selected, field?: string): void => {
    // To undo past a merge would take back what was saved elsewhere.
    const earlier = edit && JSON.stringify(edit.base) === JSON.stringify(stored) ? edit.past : [stored];
    const past = edit && field !== undefined && field === edit.field ? earlier : [...(edit ? earlier : []), entry];
    setEdit({ stamp: view.stamp, base: edit && clash ? edit.base : stored, entry: next, past, field });
    setRefusal(undefined);
    select(row);
  };
  const undo = (): void => {
    const [last, past] = [edit?.past.at(-1), edit?.past.slice(0, -1) ?? []];
    setEdit(edit && last && past.length > 0 ? { ...edit, entry: last, past, field: undefined } : undefined);
  };
  const withMissing = (): Entry => {
    const added = toggled(entry, idOf(missing), "missing-case");
    return idOf(missing) && added.labels.length > entry.labels.length ? added : entry;
  };
  const send = async (method: string): Promise<void> => {
    if (saving.current || clash) return;
    const list = panel.current?.querySelector(".rows");
    if (method === "PUT" && list && !sawLastRow.current && !isAtEnd(list)) {
      list.scrollBy(0, list.clientHeight - ROW_HEIGHT);
      return setRefusal(new Error("More cases were out of sight. Read them, and confirm again."));
    }
    saving.current = true;
    await write(method, withMissing()).catch(setRefusal);
    saving.current = false;
  };
  const take = (row: number, other: number): void => {
    const [cases, taken] = [view.others[other]?.cases, rows[row]?.id];
    const theirs = cases?.find((each) => each.id === taken);
    if (!cases || !taken || !(theirs || rows[row]?.line)) return;
    change(withLine(entry, row, theirs), Math.min(row, entry.cases.length));
  };
  const type = (at: number, column: string, text: string): void =>
    change(withLine(entry, at, { ...blankLine(""), ...entry.cases[at], [column]: text }), at, at + column);
  const add = (): void => {
    const known = [...(edit?.past ?? []).toReversed(), stored].flatMap(({ cases }) => cases);
    const first = view.chat[about[0] ?? -1];
    const fresh = { ...blankLine(id), source: first ? `${first.from} ${first.time}` : null };
    const added = line || !id ? blankLine("") : (known.find((each) => idOf(each.id) === id) ?? fresh);
    change(withLine(entry, entry.cases.length, added), entry.cases.length);
    focus(added.id ? "promise" : "id");
  };
  const toggle = (kind: FindingKind) => () => id && change(toggled(entry, id, kind));
  const kinds = Object.keys(KINDS) as FindingKind[];

  const drafting: Action[] = [
    ...Object.entries(COLUMN_KEYS).map(([column, key]) => ({
      keys: [key],
      ...(key === "e" ? { name: "Edit" } : {}),
      run: () => (line ? focus(column) : add()),
    })),
    { keys: ["a"], name: line || !id ? "Add a case" : `Add ${id}`, run: add },
    { keys: ["x", "Delete"], name: "Remove", run: () => line && change(withLine(entry, selected, undefined)) },
    ...view.others.map((_, other) => ({ keys: [String(other + 1)], run: () => take(selected, other) })),
  ];
  const reviewing: Action[] = [
    ...kinds.map((kind, at) => ({ keys: [String(at + 1)], run: toggle(kind) })),
    { keys: ["a"], run: () => setWanted("[name=missing]") },
    {
      keys: ["x", "Delete"],
      name: "No fault",
      run: () => change({ ...entry, labels: entry.labels.filter((label) => label.case !== id) }),
    },
  ];
  const step = (by: number) => () => setBack((back + by + about.length) % (about.length || 1));
  const actions: Action[] = [
    { keys: ["Enter"], name: view.kind === "fault" ? "Keep" : "Confirm", run: () => send("PUT") },
    ...(view.kind === "fault" ? [{ keys: ["d"], name: "Drop", run: () => send("DELETE") }] : []),
    ...moves,
    { keys: ["ArrowDown", "j"], name: "Next case", run: () => select(Math.min(selected + 1, rows.length - 1)) },
    { keys: ["ArrowUp", "k"], run: () => select(selected - 1) },
    ...(view.kind === "draft" ? drafting : reviewing),
    { keys: ["m"], name: "Must pass", run: () => change({ ...entry, must: !entry.must }) },
    { keys: ["u"], name: "Undo", run: undo },
    { keys: ["p"], name: "Earlier message", run: step(1) },
    { keys: ["n"], run: step(-1) },
    { keys: ["f"], name: folded ? "Whole chat" : "Fold chat", run: () => setFolded(!folded) },
  ];
  const settle = (winner: "yours" | "theirs") => (): void => {
    setEdit(
      edit && { ...edit, base: stored, entry: merged(edit.base, edit.entry, stored, winner).entry, past: [stored] },
    );
    setRefusal(undefined);
  };
  const choices: Action[] = [
    { keys: ["y"], name: "Keep yours", run: settle("yours") },
    { keys: ["t"], name: "Take the file's", run: settle("theirs") },
  ];
  const { errors = [], warnings = [] } = checked ?? {};
  const faults = entry.labels.length;
  return (
    <>
      <main class="sides">
        <Chat
          chat={view.chat}
          selected={selectedRow}
          folded={folded}
          current={about.at(-1 - back)}
          unfold={() => setFolded(false)}
        />
        <section class="panel" aria-label="Label" ref={panel}>
          <Question view={view} edited={edit !== undefined} must={entry.must} />
          <div
            class="rows"
            onScroll={({ currentTarget }) => {
              sawLastRow.current ||= isAtEnd(currentTarget);
            }}
          >
            <TicketTable {...{ view, entry, checked, rows, selected, select, take, type }} />
          </div>
          {view.kind !== "draft" && (
            <fieldset class="kinds" aria-label={`Faults of ${id}`}>
              {kinds.map((kind, at) => (
                <button
                  type="button"
                  key={kind}
                  title={KINDS[kind]}
                  aria-pressed={entry.labels.some((label) => label.case === id && label.kind === kind)}
                  onClick={toggle(kind)}
                >
                  <kbd>{at + 1}</kbd> {kind}
                </button>
              ))}
              <input
                type="search"
                name="missing"
                aria-label="The id of another missing case"
                placeholder="a: another missing id"
                value={missing}
                onInput={({ currentTarget }) => setMissing(currentTarget.value)}
                onBlur={() => {
                  if (withMissing() !== entry) change(withMissing());
                  setMissing("");
                }}
              />
            </fieldset>
          )}
          <section class="verdict" aria-label="Check" aria-live="polite">
            {clash ? (
              <div class="notice bad" role="alert">
                This was changed elsewhere while you worked on it, and yours is not saved.
                {clashes.map(({ what, yours, theirs }) => (
                  <p>
                    <b>{what}</b>: yours is <mark dir="auto">{yours}</mark>, and the file has{" "}
                    <mark class="warn" dir="auto">
                      {theirs}
                    </mark>
                    .
                  </p>
                ))}
                Press <kbd>y</kbd> to keep yours, or <kbd>t</kbd> to take the file's.
              </div>
            ) : refusal?.cause === "changed_elsewhere" ? (
              <p class="notice warn" role="alert">
                {refusal.message} This is the file as it is now, with what you typed. Check it, and confirm again.
              </p>
            ) : (
              <Problem error={refusal ?? checking.error} />
            )}
            {!refusal && errors.map((text) => <p class="notice bad">{text}</p>)}
            {warnings.map((text) => (
              <p class="notice warn">{text}</p>
            ))}
            {checked && errors.length === 0 && !checking.error && (
              <p class="quiet">
                {view.kind === "draft"
                  ? "✓ The ledger accepts this ticket."
                  : `Faults labelled: ${faults || "none, so the ticket is clean"}.`}{" "}
                {disputed.length > 0 && <mark class="warn">Differs on {disputed.map((row) => row.id).join(", ")}</mark>}
              </p>
            )}
          </section>
        </section>
      </main>
      <Keys actions={clash ? [...choices, ...actions.slice(1)] : actions} />
    </>
  );
}
