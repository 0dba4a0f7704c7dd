// npm run soak -- [--kills N] [--seed N]
import { parseArgs } from "node:util";
import { soak } from "./kills.mjs";

const { values } = parseArgs({
  options: { kills: { type: "string", default: "100" }, seed: { type: "string", default: "1" } },
});
if (!/^[1-9]\d*$/.test(values.kills)) {
  console.error("Write --kills as a whole number above 0.");
  process.exit(2);
}
const { kills, runs, calls, repeated } = await soak({
  kills: Number(values.kills),
  seed: values.seed,
  onRun: (total) => console.error(`${total.kills}/${values.kills} kills`),
});
console.log(`${kills} kills in ${runs} runs against a mock, seed ${values.seed}.`);
console.log("Every run ended with the figures and exit status of an unbroken one.");
console.log(`${repeated} of ${calls} calls were repeats, each of a call in flight at a kill.`);
