import { defineConfig, type EnvironmentOptions } from "vite";

const page = (name: string): EnvironmentOptions => ({
  consumer: "client",
  build: {
    outDir: "dist/viewer",
    emptyOutDir: false,
    reportCompressedSize: false,
    lib: {
      entry: `harness/viewer/${name}.tsx`,
      formats: ["iife"],
      name,
      fileName: () => `${name}.js`,
      cssFileName: name,
    },
  },
});

// Every run folder holds a copy of the report, so what only a server can show stays out of it.
export default defineConfig({
  logLevel: "warn",
  environments: { report: page("report"), served: page("served") },
  builder: {
    buildApp: async ({ build, environments }) => {
      for (const name of ["report", "served"]) await build(environments[name]);
    },
  },
});
