import { defineConfig } from "vitest/config";

/** These set up mock servers, proxies or a model as they load, so each file needs its modules afresh. */
const ISOLATED = ["test/providers/**/*.test.ts", "test/live/recovery.system.test.ts"];

export default defineConfig(({ mode }) => {
  // System tests need a browser, Redis, a local model, or processes that are killed and waited for.
  const exclude = mode === "quick" ? ["**/*.system.test.ts"] : [];
  return {
    test: {
      maxWorkers: "100%",
      setupFiles: ["test/setup.ts"],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      projects: [
        { extends: true, test: { name: "isolated", include: ISOLATED, exclude } },
        // Loading the harness takes longer than most files' tests, so the others share one load for each worker.
        {
          extends: true,
          test: {
            name: "shared",
            include: ["test/**/*.test.ts"],
            exclude: [...ISOLATED, ...exclude],
            isolate: false,
            unstubEnvs: true,
            restoreMocks: true,
          },
        },
      ],
    },
  };
});
