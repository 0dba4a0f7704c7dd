import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Details } from "../measure/report/data/detail.js";
import type { Query, Row, RowPage } from "../measure/report/data/rows.js";
import type { RunView, ServedRun } from "../measure/report/data/run.js";

export interface Loaded<T> {
  value?: T | undefined;
  error?: Error | undefined;
}

interface Reloading<T> {
  /** Loads again when this changes, and shows the old value meanwhile. */
  version?: unknown;
  /** Milliseconds until the next load, if there is to be one. */
  every?: (value: T | undefined, error?: Error) => number | undefined;
}

/** What `load` gives for `key`. A value is never shown under another key. */
export function useLoad<T>(key: string, load: () => Promise<T>, { version, every }: Reloading<T> = {}): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    let value = state.key === key ? state.value : undefined;
    const once = async (): Promise<void> => {
      let error: Error | undefined;
      try {
        value = await load();
      } catch (thrown) {
        error = thrown as Error;
      }
      if (!wanted) return;
      setState({ key, value, error });
      const wait = every?.(value, error);
      if (wait !== undefined) timer = window.setTimeout(once, wait);
    };
    void once();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, version]);
  return state.key === key ? state : {};
}

export function Problem({ error }: { error: Error | undefined }): VNode | null {
  return error ? (
    <p class="notice bad" role="alert">
      {error.message}
    </p>
  ) : null;
}

export function When<T>({ loaded, children }: { loaded: Loaded<T>; children: (value: T) => ComponentChildren }): VNode {
  const { value, error } = loaded;
  return (
    <>
      <Problem error={error} />
      {value === undefined ? !error && <p class="quiet loading">Loading…</p> : children(value)}
    </>
  );
}

/** Where the viewer is. It is kept in the address's fragment, so links and the back button work from a file too. */
export type Place = Partial<Record<string, string>>;

export function paramsOf(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}

export const here = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** A link. It stays in the present run unless it gives `run`, and keeps the way back to a ranking. */
export function to(place: Place): string {
  const { run, ranking } = here();
  return `#${paramsOf({ run, ranking, ...place })}`;
}

/** Changes a part of the address, and adds no step to the history. */
export const amend = (change: Place): void =>
  history.replaceState(history.state, "", `#${paramsOf({ ...here(), ...change })}`);

/** Scrolls to where the reader left this page, once it has grown that long. Gives the end of the wait. */
function returnTo(top: number): () => void {
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) growth.disconnect();
  });
  growth.observe(document.body);
  return () => growth.disconnect();
}

/** Gives the window's events of one type to the listener of the latest render. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  capture = false,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  // An event may cause a render, so a listener that each render added anew could miss it.
  useLayoutEffect(() => {
    const call: typeof listener = (event) => latest.current(event);
    addEventListener(type, call, capture);
    return () => removeEventListener(type, call, capture);
  }, []);
}

export function usePlace(): Place {
  const [place, setPlace] = useState(here);
  useListener("hashchange", () => setPlace(here()));
  useListener("click", () => history.replaceState({ top: scrollY }, ""), true);
  useEffect(() => returnTo(history.state?.top ?? 0), [place.run, place.view, place.trial, place.offset]);
  return place;
}

/** One run, from a report's own data or from the server. The views cannot tell which. */
export interface Source {
  run: RunView & Partial<ServedRun>;
  trials(query: Query): Promise<RowPage>;
  /** Trials that the source leaves out are not in it. */
  details(trial: string): Promise<Details>;
  /** The trial whose detail stands for a row: its own, a repeat's that went alike, or none. Without this, its own. */
  shownFor?(row: Row): string | undefined;
  /** The run's folder, as far as the page knows it. */
  folder: string;
  /** What it leaves out, in words. */
  omitted?: string | undefined;
  /** The address of the evidence bundle. */
  bundle?: string;
}
