import { writeSync } from "node:fs";

// Loaded with --import: tells the benchmark what this process used.
process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
