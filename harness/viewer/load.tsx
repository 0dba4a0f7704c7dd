import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T | undefined;
  error?: Error | undefined;
}

interface Reloading<T> {
  /** Loads again when this changes, and shows the old value meanwhile. */
  version?: unknown;
  /** Milliseconds until the next load, if there is to be one. */
  every?: (value: T | undefined) => number | undefined;
}

/** What `load` gives for `key`. A value is never shown under another key. */
export function useLoad<T>(key: string, load: () => Promise<T>, { version, every }: Reloading<T> = {}): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let [wanted, timer] = [true, 0];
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
      const wait = every?.(value);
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
