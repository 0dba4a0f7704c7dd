import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shellWord } from "../../../agents/shell.js";
import type { Queue } from "../../author/label/session.js";
import type { LabelView } from "../../author/label/view.js";
import { here, Problem, paramsOf, useLoad } from "../load.js";
import { ask } from "../viewer/served/api.js";
import { Editor } from "./editor.js";
import { type Action, type Edit, Keys } from "./keys.js";
import "../base.css";
import "../parts.css";
import "./label.css";

type Labels = Queue["labels"];

const pathOf = (id: string): string => `/labels/${encodeURIComponent(id)}`;

/** The next label that needs a person, going round to those that were skipped. Empty when there is none. */
function nextOpen(labels: Labels, after: number): string {
  const round = [...labels.slice(after + 1), ...labels.slice(0, after + 1)];
  return round.find(({ state }) => state !== "confirmed")?.id ?? "";
}

function Progress({ labels, id, go }: { labels: Labels; id: string; go(id: string): void }): VNode {
  const done = labels.filter(({ state }) => state === "confirmed").length;
  return (
    <header class="top">
      <b class="brand">Baton</b>
      <span role="status">
        {done} of {labels.length} confirmed
      </span>
      <nav class="ticks" aria-label="Labels">
        {labels.map((label) => (
          <button
            type="button"
            tabIndex={-1}
            class={`${label.state} ${label.disputed ? "disputed" : ""}`}
            aria-current={label.id === id}
            title={`${label.file}: ${label.kind}, ${label.state}`}
            onClick={() => go(label.id)}
          />
        ))}
      </nav>
    </header>
  );
}

function Labelling({ first }: { first: Queue }): VNode {
  const [{ labels, problems, dir }, setQueue] = useState(first);
  const [id, setId] = useState(labels.find((label) => label.id === here().label)?.id ?? nextOpen(labels, -1));
  const [edits, setEdits] = useState<Record<string, Edit | undefined>>({});
  const [folded, setFolded] = useState<boolean>();
  const [reads, setReads] = useState(0);
  const load = async (): Promise<LabelView | undefined> => (id ? ask(pathOf(id)) : undefined);
  const { value: view, error } = useLoad(id, load, { version: reads });
  const place = labels.findIndex((label) => label.id === id);
  const unsaved = labels.filter((label) => edits[label.id]);

  const open = labels.filter(({ state }) => state !== "confirmed").length;
  const reread = (): void => {
    setReads((count) => count + 1);
    ask<Queue>("/labels").then(setQueue, () => {});
  };
  useEffect(() => {
    history.replaceState(null, "", `#${paramsOf({ label: id })}`);
  }, [id]);
  useEffect(() => {
    document.title = "Labels · Baton";
    // Someone who comes back from an editor should see what they saved there.
    window.onfocus = reread;
    window.onbeforeunload = unsaved.length > 0 ? (event) => event.preventDefault() : null;
  }, [unsaved.length]);

  const write = async (method: string, body: object): Promise<void> => {
    const init = { method, body: JSON.stringify({ ...body, revision: view?.revision }) };
    const queue = await ask<Queue>(pathOf(id), {}, init).catch((refusal) => {
      reread();
      throw refusal;
    });
    const now = queue.labels.findIndex((label) => label.id === id);
    setQueue(queue);
    setEdits((all) => ({ ...all, [id]: undefined }));
    setId((shown) => (shown === id ? nextOpen(queue.labels, now < 0 ? place - 1 : now) : shown));
    setReads((count) => count + 1);
  };
  const move = (to: number) => () => setId(labels[to]?.id ?? id);
  const back: Action = { keys: ["b", "ArrowLeft"], name: "Back", run: move((place < 0 ? labels.length : place) - 1) };
  const moves: Action[] = [
    { keys: ["s"], name: id ? "Skip" : "Next open label", run: () => setId(nextOpen(labels, place)) },
    back,
    { keys: ["ArrowRight"], run: move(place + 1) },
  ];
  return (
    <>
      <Progress labels={labels} id={id} go={setId} />
      {problems.length > 0 && (
        <details class="notice warn">
          <summary>Some files are left out</summary>
          <p class="said">{problems.join("\n")}</p>
        </details>
      )}
      <Problem error={error} />
      {view ? (
        <Editor
          key={id}
          view={view}
          path={pathOf(id)}
          edit={edits[id]?.stamp === view.stamp ? edits[id] : undefined}
          setEdit={(edit) => setEdits((all) => ({ ...all, [id]: edit }))}
          write={write}
          moves={moves}
          folded={folded}
          setFolded={setFolded}
        />
      ) : (
        <>
          <main class="finished">
            {!id && open > 0 && (
              <h1>
                {open} of {labels.length} labels are not confirmed
              </h1>
            )}
            {!id && open === 0 && (
              <>
                <h1>Every label is confirmed</h1>
                <p>They are saved in the scenario files. To score the agents on them:</p>
                <pre>baton eval {shellWord(dir)}</pre>
                {unsaved.map((label) => (
                  <p class="notice warn">
                    You changed the {label.kind} in {label.file} and did not confirm that.{" "}
                    <button type="button" onClick={() => setId(label.id)}>
                      Open it
                    </button>
                  </p>
                ))}
              </>
            )}
          </main>
          <Keys actions={id || open > 0 ? moves : [back]} />
        </>
      )}
    </>
  );
}

function Page(): VNode {
  const { value, error } = useLoad("", () => ask<Queue>("/labels"));
  return value ? <Labelling first={value} /> : <Problem error={error} />;
}

// A button that kept the focus after a click would take the next Enter for itself.
addEventListener("mousedown", (event) => (event.target as Element).closest("button") && event.preventDefault());
render(<Page />, document.getElementById("app") as HTMLElement);
