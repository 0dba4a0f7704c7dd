import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** One thing that a key does. With a name, it is a button at the foot of the page too. */
export interface Action {
  keys: string[];
  name?: string;
  run(): void;
}

const SIGNS: Record<string, string> = { ArrowDown: "↓", ArrowUp: "↑" };

export function Keys({ actions }: { actions: Action[] }): VNode {
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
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
      // A key that is held down must not confirm labels that nobody has seen.
      if (!repeat || /^(?:Arrow.*|[jknp])$/.test(key)) action.run();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
  return (
    <footer class="keys">
      {actions.map(
        ({ keys: [key = ""], name, run }) =>
          name && (
            <button type="button" key={name} class={key === "Enter" ? "primary" : ""} onClick={run}>
              <kbd>{SIGNS[key] ?? key}</kbd> {name}
            </button>
          ),
      )}
    </footer>
  );
}
