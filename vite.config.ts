import { defineConfig, type EnvironmentOptions } from "vite";

const page = (folder: string, name: string): EnvironmentOptions => ({
  consumer: "client",
  build: {
    outDir: "dist/viewer",
    emptyOutDir: false,
    reportCompressedSize: false,
    lib: {
      entry: `harness/pages/${folder}/${name}.tsx`,
      formats: ["iife"],
      name,
      fileName: () => `${name}.js`,
      cssFileName: name,
    },
  },
});

// Node takes longer to find hundreds of small modules than to run them, so the command line is bundled with those that
// every run needs. undici and the optional packages stay outside.
const cli: EnvironmentOptions = {
  consumer: "server",
  resolve: {
    noExternal: [
      "commander",
      "diff",
      "jstat",
      "lru-cache",
      "p-queue",
      "p-timeout",
      "eventemitter3",
      /^temporal-/,
      "yaml",
      "zod",
    ],
  },
  build: {
    outDir: "dist/cli",
    // A new main.js would lose the mode that `npm link` gave it.
    emptyOutDir: false,
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: { main: "harness/cli/bin.ts" },
      output: { chunkFileNames: "[name].js" },
    },
  },
};

// Every run folder holds a copy of the report, so what only a server can show stays out of it.
export default defineConfig({
  logLevel: "warn",
  environments: {
    report: page("viewer", "report"),
    served: page("viewer", "served"),
    label: page("label", "label"),
    room: page("room", "room"),
    cli,
  },
  builder: {
    buildApp: async ({ build, environments }) => {
      for (const name of ["report", "served", "label", "room", "cli"]) await build(environments[name]);
    },
  },
});
