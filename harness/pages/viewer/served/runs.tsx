import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { castOf } from "../../../format.js";
import { isUnderWay } from "../../../measure/record/states.js";
import type { RunEntry } from "../../../measure/report/data/run.js";
import { to, useLoad, When } from "../../load.js";
import { Badge, dated, dotted, Heading } from "../../parts.js";
import { Figure } from "../run/rates.js";
import { ask } from "./api.js";

function Entry({ run }: { run: RunEntry }): VNode {
  const { id, outcome, started, baseline, partial, models = {}, metrics = {}, heldOut = {}, spend = {} } = run;
  const held = Object.keys(heldOut).length > 0;
  const rates = Object.entries(metrics).map(([metric, all]) => ({ metric, rate: heldOut[metric] ?? all }));
  return (
    <li>
      <Badge word={outcome.state} />
      <div>
        <a href={to({ run: id })}>{id}</a>{" "}
        <span class="quiet">{dotted(started && dated(started), run.run !== id && run.run)}</span>
        <div>{outcome.cause}</div>
        {baseline && (!partial || outcome.state === "regressed") && !isUnderWay(outcome) && (
          <a href={to({ run: id, view: "compare" })}>Its verdict against {baseline}</a>
        )}
        {Object.entries(models).map(([role, model]) => (
          <div class="quiet">{[castOf({ [role]: model }), spend[role]].filter(Boolean).join("; ")}</div>
        ))}
      </div>
      {rates.length > 0 && (
        <div class="headlines">
          <div class="quiet">
            {held ? "test (held out)" : "all scenarios"}
            {partial && ", of the trials scored so far"}
          </div>
          {rates.map(({ metric, rate }) => (
            <div>
              <code>{metric}</code> <Figure rate={rate} />
              {held && !heldOut[metric] && <span class="quiet"> not held out</span>}
            </div>
          ))}
        </div>
      )}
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
