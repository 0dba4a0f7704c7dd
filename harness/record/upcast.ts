import type { z } from "zod";
import type { RunEvent } from "./events.js";
import type { Manifest } from "./manifest.js";

// The one place where what an earlier release stored becomes today's form. The files themselves are never rewritten.

/** The first release pinned no revision. */
export const upcastManifest = (stored: object): Partial<z.input<typeof Manifest>> => ({ revision: 1, ...stored });

/** The first release's agents made one call a task, so only a mending had more than one turn. */
export function upcastEvent(event: RunEvent): RunEvent {
  const unnamed = event.type === "reply" && event.name === undefined;
  return unnamed && event.request.turns.length > 1 ? { ...event, mending: true } : event;
}
