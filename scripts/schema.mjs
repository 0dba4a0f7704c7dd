import { writeFileSync } from "node:fs";
import { scenarioJsonSchema } from "../dist/harness/scenario/load.js";

writeFileSync(new URL("../docs/scenario.schema.json", import.meta.url), scenarioJsonSchema());
