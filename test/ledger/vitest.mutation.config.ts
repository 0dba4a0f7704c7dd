import { defineConfig } from "vitest/config";

// The ledger is pure, so its test files can share one load of it. That load is most of a mutant's cost.
// On a busy machine, a test that ran out of time would pass for one that killed its mutant.
export default defineConfig({ test: { include: ["test/ledger/**/*.test.ts"], isolate: false, testTimeout: 120_000 } });
