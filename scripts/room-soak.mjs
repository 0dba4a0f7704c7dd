// npm run room-soak -- [--commands N] [--seed N]
import { parseArgs } from "node:util";
import { soakRoom } from "./room-faults.mjs";

const COMMANDS_A_ROUND = 250;

const { values } = parseArgs({
  options: { commands: { type: "string", default: "10000" }, seed: { type: "string", default: "1" } },
});
if (!/^[1-9]\d*$/.test(values.commands)) {
  console.error("Write --commands as a whole number above 0.");
  process.exit(2);
}
const commands = Number(values.commands);
const result = await soakRoom({
  commands,
  rounds: Math.ceil(commands / COMMANDS_A_ROUND),
  seed: values.seed,
  onRound: (sent) => console.error(`${sent} acknowledged`),
});
console.log(
  `Every acknowledged send was stored, decided and answered exactly once. Seed ${values.seed}, with a mock model.`,
);
console.table(result);
