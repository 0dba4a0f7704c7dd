import type { VNode } from "preact";
import { shellWord } from "../../../agents/shell.js";
import { grouped, plural } from "../../format.js";
import { isResumable } from "../../record/states.js";
import { to } from "../place.js";
import type { Source } from "../source.js";

/** What is under way, what has gone wrong, and how to go on. It stands first, so that nobody scrolls for it. */
export function Standing({ source: { run, folder } }: { source: Source }): VNode {
  const { summary, manifest, running, progress } = run;
  const { outcome, errors, trials, tracks } = summary;
  const scripted = !tracks.includes("live");
  const coded = Object.values(manifest.roles).some(({ model, strategy }) =>
    `${model} ${strategy}`.includes("function:"),
  );
  const command = `baton resume ${shellWord(folder)}${outcome.raise ? ` ${outcome.raise} N` : ""}`;
  const earlier = running && progress ? trials.errored - progress.errored : 0;
  return (
    <>
      {running && progress && scripted && (
        <>
          <progress max={trials.total} value={progress.ended} aria-label="Trials that have ended" />
          <p>
            <a href={to({ view: "trials", state: "open" })}>{grouped(progress.asking)} open</a>, waiting for a model's
            reply.
            {earlier > 0 && ` ${grouped(earlier)} that errored before this resume are to be tried again.`}
          </p>
        </>
      )}
      {trials.errored > Math.max(0, earlier) && (
        <ul class="notice bad" aria-label="Errors">
          {Object.entries(errors).map(([why, count]) => (
            <li>
              <a href={to({ view: "trials", state: "errored" })}>{plural(count, "trial")} errored</a>: {why}
            </li>
          ))}
        </ul>
      )}
      {isResumable(outcome) && scripted && (
        <p class="notice warn">
          Nothing is lost. Go on with: <code>{coded ? `resume(${JSON.stringify(folder)}, …)` : command}</code>
          {coded ? " and the same functions." : outcome.raise && " (N is the new cap for the whole run)"}
        </p>
      )}
    </>
  );
}
