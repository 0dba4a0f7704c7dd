import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CaseLine } from "../../../ledger/index.js";
import type { Checked, Entry } from "../../author/label/check.js";
import type { LabelView } from "../../author/label/view.js";
import { COLUMN_KEYS, FIELDS, idOf } from "./keys.js";

type Column = (typeof FIELDS)[number];

/** A row to select: a case on the ticket, an id that is not on it, or (with no id) the times that have no case. */
export interface Row {
  id: string;
  line?: CaseLine;
  /** The places of its messages. */
  about: number[];
  /** Other words for the case. */
  names?: string[] | undefined;
}

export function rowsOf({ cases }: Entry, checked: Checked | undefined): Row[] {
  const rowOf = (id: string): Row => ({
    id,
    about: checked?.about[id]?.places ?? [],
    names: checked?.about[id]?.names,
  });
  const on = cases.map((line) => ({ ...rowOf(idOf(line.id)), line }));
  const off = (checked?.absent ?? []).filter((id) => !on.some((row) => row.id === id)).map(rowOf);
  return [...on, ...off, ...(checked?.loose.length ? [{ id: "", about: checked.loose }] : [])];
}

interface Props {
  view: LabelView;
  entry: Entry;
  checked: Checked | undefined;
  rows: Row[];
  selected: number;
  select(row: number): void;
  type(row: number, column: Column, text: string): void;
  take(row: number, other: number): void;
}

const HEADS: Record<Column, string> = {
  id: "Case",
  promise: "Promise",
  waiting: "Waiting on",
  owner: "Owner",
  source: "Source",
};

const differsIn = (column: Column, fields: readonly string[] = []): boolean =>
  fields.some((field) => (field === "due" || field === "channel" ? "promise" : field.replace("case", "id")) === column);

const shown = (line: CaseLine, column: Column): string => line[column] ?? (column === "owner" ? "?" : "-");

/** Under a row, each other ticket's line where it differs. */
function Others({ view, checked, take, row: { id }, at }: Props & { row: Row; at: number }): ComponentChildren {
  return view.others.map(({ name, cases }, other) => {
    const fields = checked?.differences[other]?.[id];
    const line = cases?.find((each) => each.id === id);
    if (!fields) return null;
    const cell = (column: Column): VNode => {
      const text = shown(line as CaseLine, column);
      return <td>{differsIn(column, fields) || fields.includes("case") ? <mark class="warn">{text}</mark> : text}</td>;
    };
    return (
      <tr class="other" key={name}>
        <td>
          {view.kind === "draft" ? (
            <button type="button" tabIndex={-1} title={`Take the line of ${name}`} onClick={() => take(at, other)}>
              <kbd>{other + 1}</kbd> says
            </button>
          ) : (
            name
          )}
        </td>
        {line ? (
          FIELDS.slice(1).map(cell)
        ) : (
          <td colSpan={4}>
            <mark class="warn">not on the ticket</mark>
          </td>
        )}
      </tr>
    );
  });
}

function Cells({ view, checked, type, select, row, at }: Props & { row: Row; at: number }): ComponentChildren {
  const { id, line, about } = row;
  if (!line) {
    const last = view.chat[about.at(-1) ?? -1];
    return (
      <>
        <th scope="row">{id || "No case"}</th>
        <td colSpan={4} class="last">
          {id ? last && `${last.time} ${last.from}: ${last.text}` : `Messages with a time and no case: ${about.length}`}
        </td>
      </>
    );
  }
  const differing = checked?.differences.flatMap((each) => each[id] ?? []);
  const due = checked?.rows[at]?.due;
  return FIELDS.map((column) => (
    <td key={column} class={`${column} ${differsIn(column, differing) ? "differs" : ""}`}>
      {view.kind === "draft" ? (
        <textarea
          rows={1}
          dir="auto"
          name={column}
          aria-label={`${HEADS[column]}, row ${at + 1}`}
          spellcheck={false}
          value={line[column] ?? ""}
          placeholder={column === "id" ? "ID" : shown({ ...line, [column]: null }, column)}
          onFocus={({ currentTarget }) => {
            currentTarget.select();
            select(at);
          }}
          onInput={({ currentTarget }) => type(at, column, currentTarget.value)}
        />
      ) : (
        shown(line, column)
      )}
      {column === "promise" && due && !line.promise?.includes(due) && <small>due {due}</small>}
    </td>
  ));
}

export function TicketTable(props: Props): VNode {
  const { view, entry, checked, rows, selected, select } = props;
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    table.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const doubted = view.kind === "draft" ? "The checker suspects" : "For the old ticket:";
  return (
    <table class="ticket" ref={table} aria-label="Ticket">
      <thead>
        <tr>
          {FIELDS.map((column) => (
            <th scope="col" key={column} class={column}>
              {HEADS[column]} {view.kind === "draft" && COLUMN_KEYS[column] && <kbd>{COLUMN_KEYS[column]}</kbd>}
            </th>
          ))}
        </tr>
      </thead>
      {entry.cases.length === 0 && <caption>The ticket is empty: it says that no case is open.</caption>}
      {rows.map((row, at) => {
        const problem = row.line && checked?.rows[at]?.problem;
        const notes = [
          ...entry.labels.filter((label) => label.case === row.id).map(({ kind }) => ["badge bad", kind]),
          ...view.doubts.filter((label) => label.case === row.id).map(({ kind }) => ["quiet", `${doubted} ${kind}`]),
          ...(problem ? [["refusal", problem]] : []),
        ];
        return [
          at === entry.cases.length && (
            <tbody key="absent" class="part">
              <tr>
                <td colSpan={5}>Not on the ticket: closed, or missed?</td>
              </tr>
            </tbody>
          ),
          <tbody
            key={at}
            aria-current={at === selected}
            class={row.line ? "" : "absent"}
            onMouseDown={() => select(at)}
          >
            <tr>
              <Cells {...props} row={row} at={at} />
            </tr>
            <Others {...props} row={row} at={at} />
            {notes.length > 0 && (
              <tr class="notes">
                <td />
                <td colSpan={4}>{notes.map(([tone, text]) => [<span class={tone}>{text}</span>, " "])}</td>
              </tr>
            )}
          </tbody>,
        ];
      })}
    </table>
  );
}
