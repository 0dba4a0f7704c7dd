import type { Command } from "commander";
import { command } from "../flags.js";

const authoring = () => import("../authoring.js");

export function addAuthoring(program: Command): void {
  program.commandsGroup("Your own scenarios:");
  command(program, "init [dir]", "Write a desk, a scenario and prompts to edit", "init").action(async (dir) =>
    (await authoring()).initCommand(dir),
  );
  command(program, "validate <paths...>", "Check scenario files, with no model", "validate scenarios").action(
    async (paths) => (await authoring()).validateCommand(paths),
  );
}
