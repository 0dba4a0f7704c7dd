import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { castOf } from "../../format.js";
import type { RunEntry } from "../../report/data/run.js";
import { useLoad, When } from "../load.js";
import { Badge, dated, Heading } from "../parts.js";
import { to } from "../place.js";
import { Figure } from "../run/rates.js";
import { ask } from "./api.js";

function Entry({ run }: { run: RunEntry }): VNode {
  const { id, state, started, verdict, baseline, models = {}, metrics = {} } = run;
  return (
    <li>
      <Badge word={state} />
      <div>
        <a href={to({ run: id })}>{id}</a> <span class="quiet">{started && dated(started)}</span>
        <div>{verdict}</div>
        {baseline && <a href={to({ run: id, view: "compare" })}>Its verdict against {baseline}</a>}
        <div class="quiet">{castOf(models)}</div>
      </div>
      <div class="headlines">
        {Object.entries(metrics).map(([metric, rate]) => (
          <div>
            <code>{metric}</code> <Figure rate={rate} />
          </div>
        ))}
      </div>
    </li>
  );
}

function Compare({ ids }: { ids: string[] }): VNode {
  const [chosen, setChosen] = useState({ base: ids[1], candidate: ids[0] });
  const choice = (side: keyof typeof chosen): VNode => (
    <label>
      {side}{" "}
      <select value={chosen[side]} onChange={(event) => setChosen({ ...chosen, [side]: event.currentTarget.value })}>
        {ids.map((id) => (
          <option value={id}>{id}</option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="filters">
      {choice("base")}
      {choice("candidate")}
      <a class="chip" href={to({ view: "compare", ...chosen })}>
        Compare
      </a>
    </div>
  );
}

export function Runs(): VNode {
  const loaded = useLoad("", () => ask<{ runs: RunEntry[] }>("/runs"), { every: () => 5000 });
  return (
    <>
      <Heading title="Runs" />
      <When loaded={loaded}>
        {({ runs }) => {
          if (runs.length === 0)
            return (
              <p>
                This folder holds no run yet. Make one with <code>baton rehearse</code>.
              </p>
            );
          const ids = runs
            .filter(({ state, tracks }) => state !== "damaged" && !tracks?.includes("live"))
            .map(({ id }) => id);
          return (
            <>
              {ids.length > 1 && <Compare ids={ids} />}
              <ul class="card trials">
                {runs.map((run) => (
                  <Entry key={run.id} run={run} />
                ))}
              </ul>
            </>
          );
        }}
      </When>
    </>
  );
}
