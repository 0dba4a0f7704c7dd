import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { here, to } from "./load.js";

type Tone = "good" | "bad" | "warn" | "plain";

const SIGNS: Record<Tone, string> = { good: "✓", bad: "✕", warn: "!", plain: "○" };

const TONES: Record<Tone, string[]> = {
  good: ["right", "passed", "improved", "diagnosed", "clean", "claimed", "complete", "promoted", "best"],
  bad: [
    "wrong",
    "failed",
    "regressed",
    "missed",
    "false alarm",
    "damaged",
    "errored",
    "killed",
    "not started",
    "urgent",
    "overdue",
    "critical",
    "worse",
  ],
  warn: [
    "not reviewed",
    "stopped",
    "undetermined",
    "misdiagnosed",
    "stale",
    "not complete",
    "anomaly",
    "warning",
    "unfinished",
    "prompts cut",
  ],
  plain: [],
};

const toneOf = (word: string): Tone =>
  (Object.keys(TONES) as Tone[]).find((each) => TONES[each].includes(word)) ?? "plain";

/** A state, as a sign and a word, so that colour only repeats them. `label` says it in other words. */
export function Badge({ word, label = word }: { word: string; label?: string }): VNode {
  const tone = toneOf(word);
  return (
    <span class={`badge ${tone}`}>
      <span aria-hidden="true">{SIGNS[tone]}</span> {label}
    </span>
  );
}

interface Titled {
  title: string;
  children?: ComponentChildren;
}

export function Section({ title, note, children }: Titled & { note?: ComponentChildren }): VNode {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {note && <p class="quiet">{note}</p>}
      {children}
    </section>
  );
}

export function Heading({ title, state, children }: Titled & { state?: string | undefined }): VNode {
  useEffect(() => {
    document.title = `${title} · Baton`;
  }, [title]);
  return (
    <header class="heading">
      <h1>{title}</h1>
      {state && <Badge word={state} />}
      {children && <p class="quiet">{children}</p>}
    </header>
  );
}

interface TableProps {
  head: string[];
  /** The first cell of each is its heading. */
  rows?: ComponentChildren[][];
  /** Rows of another shape. */
  children?: ComponentChildren;
}

export function Table({ head, rows = [], children }: TableProps): VNode {
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {head.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest]) => (
            <tr>
              <th scope="row">{first}</th>
              {rest.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
          {children}
        </tbody>
      </table>
    </div>
  );
}

export type Fact = [name: string, value: ComponentChildren];

/** One with no value is left out. */
export function Facts({ of }: { of: Fact[] }): VNode {
  return <dl class="facts">{of.map(([name, value]) => value && [<dt>{name}</dt>, <dd>{value}</dd>])}</dl>;
}

/** What is inside is drawn only while it is open. */
export function Fold(props: { summary: ComponentChildren; open?: boolean; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(props.open ?? false);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && props.children}
    </details>
  );
}

/** A text in which each `msg#N` leads to that message of the trial on the page. */
export function Cited({ text }: { text: string }): VNode {
  const { trial, view } = here();
  if (!trial && view !== "trial") return <>{text}</>;
  const cite = (part: string): VNode => <a href={to({ trial, view, msg: part.slice(4) })}>{part}</a>;
  const parts = text.split(/(msg#\d+)/).map((part, at) => (at % 2 === 1 ? cite(part) : part));
  return <>{parts}</>;
}

export type Tab = [name: string, href: string, current: boolean];

export function Frame({ tabs, aside, children }: { tabs: Tab[]; aside?: string; children: ComponentChildren }): VNode {
  return (
    <>
      <nav class="top">
        <b class="brand">Baton</b>
        {tabs.map(([name, href, current]) => (
          <a href={href} aria-current={current ? "page" : undefined}>
            {name}
          </a>
        ))}
        <span class="quiet aside">{aside}</span>
      </nav>
      <main>{children}</main>
    </>
  );
}

/** The parts that are there, on one line. */
export const dotted = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");

/** An instant in the reader's zone. */
export const dated = (at: string | number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
