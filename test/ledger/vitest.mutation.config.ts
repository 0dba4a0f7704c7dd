import { defineConfig } from "vitest/config";

// The ledger is pure, so its test files can share one load of it. That load is most of a mutant's cost.
export default defineConfig({ test: { include: ["test/ledger/**/*.test.ts"], isolate: false } });
