import type { ModelProgress } from "../../agents/providers/local/file.js";
import { tell } from "./terminal.js";

const VERBS = { download: "Downloading", hash: "Hashing", load: "Loading" };
const LINE_EVERY_MS = 3000;

/** Prints a line when a step begins, and every few seconds while it lasts. */
export function modelProgress(): (progress: ModelProgress) => void {
  let shown = { doing: "", at: 0 };
  return ({ step, name, fraction }) => {
    const doing = `${VERBS[step]} ${name}`;
    if (doing === shown.doing && performance.now() - shown.at < LINE_EVERY_MS) return;
    tell(doing === shown.doing ? `${doing}: ${Math.floor(fraction * 100)}%` : doing);
    shown = { doing, at: performance.now() };
  };
}
