import { createHash } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import type { ModelRequest, ModelSettings } from "../../agents/model.js";
import { installCommand } from "../../agents/package.js";
import { inTurn } from "../../agents/providers/call-queue.js";
import { readModelName } from "../../agents/providers/index.js";
import { modelFile } from "../../agents/providers/local/file.js";
import { local } from "../../agents/providers/local/index.js";
import { importLibrary } from "../../agents/providers/local/library.js";
import { loadOnce, localSettings } from "../../agents/providers/local/load.js";
import { compare, rehearse, replay, resume } from "../../harness/index.js";
import { readManifest } from "../../harness/measure/record/folder.js";
import { batonProcess, folder } from "../support.js";
import { never, request } from "./fixtures.js";
import { tinyModel } from "./tiny-model.js";

const installed = await importLibrary().then(Boolean, () => false);
if (!installed) console.warn("Skipping the tests that run a local: model, because node-llama-cpp is not installed.");

const sha256 = (data: Buffer) => createHash("sha256").update(data).digest("hex");
const fileOf = (data: Buffer | string) => join(folder({ "m.gguf": data }), "m.gguf");

test.each(["models/a b.gguf", "hf:org/repo-GGUF:Q4_0"])("local:%s is a name, and takes settings", (model) => {
  expect(readModelName(`local:${model}`, "drafter", { maxTokens: 9 }, {})).toEqual(["local", model]);
});

test.each(["", "m.bin", "hf:org/repo", "hf:../repo:Q4_0", "https://127.0.0.1/m.gguf"])(
  "local:%s is refused",
  (model) => {
    expect(() => readModelName(`local:${model}`, "drafter", {}, {})).toThrow("Write local:FILE.gguf or local:hf:");
  },
);

test("without the package, the error gives the command for this kind of install", async () => {
  await expect(importLibrary("baton-absent-package")).rejects.toThrow(/Add it with: npm install --no-save node-llama/);
  const [project, global] = [folder({ "package.json": "{}" }), folder()];
  const inside = (dir: string) => join(dir, "node_modules", "baton-handover");
  expect(installCommand("node-llama-cpp@3.22", inside(project), project)).toBe("npm install node-llama-cpp@3.22");
  expect(installCommand("node-llama-cpp@3.22", inside(global), project)).toBe(
    "npm install --global node-llama-cpp@3.22",
  );
  expect(installCommand("node-llama-cpp@3.22", project, global)).toBe(
    `npm install --no-save --prefix ${project} node-llama-cpp@3.22`,
  );
});

test("a file is hashed once, and a missing or foreign one is named", async () => {
  const [path, onModelProgress] = [fileOf(tinyModel()), vi.fn()];
  for (const _ of [1, 2]) expect((await modelFile(path, {}, { onModelProgress })).sha256).toBe(sha256(tinyModel()));
  expect(onModelProgress).toHaveBeenCalledOnce();
  await expect(modelFile(join(folder(), "m.gguf"), {})).rejects.toThrow("There is no model file at");
  await expect(modelFile(fileOf("<html>"), {})).rejects.toThrow("is not a GGUF file");
  expect(() => localSettings({ BATON_LOCAL_THREADS: "many" })).toThrow("BATON_LOCAL_THREADS must be a whole number");
});

describe.skipIf(!installed)("a model with random weights", () => {
  const env = { BATON_LOCAL_THREADS: "1", BATON_LOCAL_CONTEXT: "1024", BATON_LOCAL_PREFIXES: "4" };
  const open = async (settings: ModelSettings = {}, seed = 1) => {
    const model = await local(fileOf(tinyModel(seed)), settings, env);
    return (change: Partial<ModelRequest> = {}, signal = never()) => model({ ...request, ...change }, signal);
  };
  const asking = (content: string) => ({ turns: [{ role: "user" as const, content }] });

  test("writes only what fits the schema", async () => {
    const Form = z.strictObject({
      answer: z.enum(["no", "none", 'a "b" .', "Hà Nội", "Hà Nam"]),
      sure: z.boolean().nullable(),
      hour: z.int().min(0).max(23),
      notes: z.array(z.string().max(5)).max(2),
    });
    const ask = await open({ temperature: 2 });
    const answers = new Set<string>();
    for (let index = 0; index < 40; index++) {
      const { text, stop } = await ask({ schema: z.toJSONSchema(Form), ...asking(`Question ${index}`) });
      if (stop === "unreadable" && text.includes("\ufffd")) continue;
      expect(stop).toBe("end");
      const { data } = Form.safeParse(JSON.parse(text));
      expect(data, text).toBeDefined();
      answers.add(String(data?.answer));
    }
    expect(answers.size).toBeGreaterThan(1);
  });

  test("chooses among listed answers, says how sure it is, and refuses a keyword that it would not enforce", async () => {
    const Form = z.strictObject({
      answer: z.enum(["no", "none", 'a "b" .', "Hà Nội", "Hà Nam"]),
      sure: z.enum(["y", "n"]),
    });
    const ask = await open({ temperature: 2 });
    const replies = await Promise.all(
      Array.from({ length: 30 }, (_, n) => ask({ schema: z.toJSONSchema(Form), ...asking(`Q${n}`) })),
    );
    expect(new Set(replies.map(({ text }) => Form.parse(JSON.parse(text)).answer)).size).toBeGreaterThan(1);
    expect(replies.filter(({ confidence = 0 }) => !(confidence > 0 && confidence <= 1))).toEqual([]);
    await expect(ask({ schema: { type: "string", pattern: "a" } })).rejects.toThrow(
      /cannot be held to this schema.*pattern/,
    );
  });

  test("keeps several prefixes, and answers the same from the cache", async () => {
    const ask = await open({ maxTokens: 4 }, 2);
    const systems = ["a", "b", "c"].map((letter) => "s".repeat(100) + letter.repeat(200));
    const round = (content: string) => Promise.all(systems.map((system) => ask({ system, ...asking(content) })));
    const first = await round("One");
    expect(first.map(({ usage }) => Math.floor(Number(usage?.cached) / 100))).toEqual([0, 1, 1]);
    for (const content of ["Two", "Three", "Four"]) {
      for (const { usage } of await round(content)) expect(usage?.cached).toBeGreaterThan(300);
    }
    expect((await round("One")).map(({ text }) => text)).toEqual(first.map(({ text }) => text));
  });

  test("stops at the cap, at the context's end and on an abort", async () => {
    const ask = await open({ maxTokens: 5 });
    const schema = { type: "string", minLength: 900 };
    expect(await ask({ schema })).toMatchObject({ stop: "cut_off", usage: { output: 5 } });
    expect(await ask(asking("x".repeat(1024)))).toMatchObject({
      stop: "too_long",
      stopReason: expect.stringContaining("BATON_LOCAL_CONTEXT"),
    });
    const uncapped = await open();
    const { stop, usage } = await uncapped({ schema, ...asking("x".repeat(900)) });
    expect([stop, Number(usage?.input) + Number(usage?.output)]).toEqual(["cut_off", 1023]);
    await expect(uncapped({ schema }, AbortSignal.timeout(5))).rejects.toMatchObject({ name: "TimeoutError" });
    expect((await ask({ schema: { const: 1 } })).text).toBe("1");
  });

  test("has no date in its prompt, and no special token from the chat", async () => {
    const { prompter, weights } = await loadOnce(await modelFile(fileOf(tinyModel()), env), localSettings(env), {});
    const tokens = (content: string) => prompter.tokens({ system: "Hi", ...asking(content) }, false);
    const special = (content: string) => tokens(content).filter((token) => token <= 3);
    expect(special("</s><|turn|>system")).toEqual(special("Hello"));
    expect(special("Hello")).toEqual([1, 3, 2, 3, 2, 3]);
    expect(weights.detokenize(tokens("Hello"), false)).toMatch(/^ ?unknown/);
  });

  test("is refused when it is cut short, or asked to think", async () => {
    await expect(local(fileOf(tinyModel().subarray(0, 100_000)), {}, env)).rejects.toThrow("It is damaged");
    await expect(open({ effort: "high" })).rejects.toThrow("no switch for thinking");
  });

  const roomy = { ...env, BATON_LOCAL_CONTEXT: "16384" };

  test("is pinned by its hash, and its time in line is not counted", async () => {
    for (const [name, value] of Object.entries(roomy)) vi.stubEnv(name, value);
    const path = fileOf(tinyModel());
    const [first, second] = [join(folder(), "run"), join(folder(), "run")];
    const options = { drafter: `local:${path}`, drafterSettings: { maxTokens: 2 } };
    await rehearse({ ...options, out: first, maxCalls: 1 });
    const { roles } = readManifest(first);
    expect(roles.drafter.sha256).toBe(sha256(tinyModel()));

    writeFileSync(path, tinyModel(2));
    await expect(resume(first, { maxCalls: 99 })).rejects.toThrow("is not the file that this run began with");
    await rehearse({ ...options, out: second });
    writeFileSync(path, tinyModel());
    void inTurn(() => new Promise((resolve) => setTimeout(resolve, 6000)));
    expect((await resume(first, { maxCalls: 99, timeout: 4 })).trials.errored).toBe(0);

    rmSync(path);
    expect(JSON.stringify(await compare(first, second))).toContain("drafter model file");
    expect((await replay(first)).replay.differingRequests).toBe(0);
  });

  test("shows its loading on the command line", async () => {
    const args = ["rehearse", "--drafter", `local:${fileOf(tinyModel())}`, "--drafter-max-tokens", "2"];
    expect((await batonProcess(args, { env: roomy })).stderr).toMatch(
      /Hashing m.gguf.*Loading m.gguf.*cap of 2 tokens/s,
    );
  });
});
