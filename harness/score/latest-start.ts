import type { Reader, RunEvent, StopEvent } from "../record/events.js";

/** The latest start or resume of a run, as far as the record tells of it. */
export class LatestStart implements Reader {
  started = false;
  stop: StopEvent | undefined;
  /** The scope whose lease it waits for. */
  waitingFor: string | undefined;
  /** Trials that errored before this start are to do again, so they are not among these. */
  errored = 0;
  /** The trials that wait for a model's reply. */
  readonly asking = new Set<string>();

  add(event: RunEvent): void {
    if (event.type === "attempt") this.asking.add(event.trial);
    else if (event.type === "reply" || event.type === "result") this.asking.delete(event.trial);
    else if (event.type === "lease") this.waitingFor = event.state === "waiting" ? event.scope : undefined;
    else if (event.type === "start" || event.type === "stop") {
      this.asking.clear();
      this.waitingFor = undefined;
      this.stop = event.type === "stop" ? event : undefined;
      if (event.type === "start") [this.started, this.errored] = [true, 0];
    }
    if (event.type === "result" && event.error !== undefined) this.errored++;
  }
}
