import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { InputError, Outage } from "../../agents/errors.js";
import type { Env } from "../../agents/providers/endpoint.js";
import { openModel } from "../../agents/providers/index.js";
import { close, listen, never, request } from "./fixtures.js";

const folder = mkdtempSync(join(tmpdir(), "baton command "));
afterAll(() => rmSync(folder, { recursive: true }));

let programs = 0;
function write(source: string): string {
  const file = join(folder, `${programs++}.cjs`);
  writeFileSync(file, source);
  return file;
}

const open = (line: string, env: Env = {}) => openModel(`command:${line}`, "drafter", {}, env);
const program = (source: string, args = "", env: Env = {}) =>
  open(`"${process.execPath}" "${write(source)}" ${args}`, env);

/** A script that ignores SIGTERM and holds a socket for as long as it lives, so that a test sees it end. */
async function stubborn(then = "") {
  const { server, origin } = await listen();
  onTestFinished(() => close(server));
  const started = once(server, "connection") as Promise<[Socket]>;
  return {
    source: `process.on("SIGTERM", () => {});
      process.stdout.on("error", () => {});
      require("node:net").connect(${new URL(origin).port}, "127.0.0.1", () => { ${then} }).resume();`,
    started,
    ended: started.then(([socket]) => new Promise((resolve) => socket.on("close", () => resolve("ended")))),
  };
}

test("the prompt, the schema and each turn arrive on stdin, and stdout is the reply", async () => {
  const model = await program('console.error("noise"); process.stdin.pipe(process.stdout)');
  const turns = [...request.turns, { role: "assistant" as const, content: "Draft" }];
  expect(await model({ ...request, turns, schema: { type: "object" } }, never())).toEqual({
    text: 'Write the ticket.\n\n# Reply format\nOne JSON object and nothing else, to this schema:\n{"type":"object"}\n\nBàn giao ca sáng\n\n# Your reply\nDraft\n',
    stop: "end",
    stopReason: "exit 0",
  });
});

test("a long reply keeps characters that fall across chunks", async () => {
  const model = await program('process.stdout.write("ệ".repeat(100000))');
  expect((await model(request, never())).text).toBe("ệ".repeat(100_000));
});

test("quotes group arguments, and no shell reads them", async () => {
  const args = `"a b" --tools "" --x='{"k": 1}' "it's" $HOME * ; $(echo) | >`;
  const model = await program("console.log(JSON.stringify(process.argv.slice(2)))", args);
  const expected = ["a b", "--tools", "", '--x={"k": 1}', "it's", "$HOME", "*", ";", "$(echo)", "|", ">"];
  expect(JSON.parse((await model(request, never())).text)).toEqual(expected);
});

test.each(['""', 'tool "open', "tool it's"])("the command %s is refused before any call", async (line) => {
  await expect(open(line)).rejects.toThrow("Name a program, and close every quote.");
});

test("a program may answer without reading a long prompt", async () => {
  const model = await program('console.log("Hello")');
  expect((await model({ ...request, system: "x".repeat(2 ** 21) }, never())).text).toBe("Hello\n");
});

test.each([
  [
    'console.log("half"); console.error("Not signed in"); process.exitCode = 3',
    "status 3. stdout: half stderr: Not signed in",
  ],
  ['console.log("Over budget"); process.exitCode = 1', "status 1. stdout: Over budget"],
  ['process.kill(process.pid, "SIGKILL")', "SIGKILL."],
])("a program that fails is an outage: %s", async (source, ending) => {
  const call = (await program(source))(request, never());
  await expect(call).rejects.toEqual(new Outage(`"${process.execPath}" ended with ${ending}`));
});

test.each([
  ["ENOENT", join(folder, "missing")],
  ["EACCES", write("")],
  ["ENOTDIR", join(write(""), "below")],
])("a program that cannot start (%s) is for the user to mend", async (code, path) => {
  const call = (await open(`"${path}"`))(request, never());
  await expect(call).rejects.toThrow(InputError);
  await expect(call).rejects.toThrow(`(${code}). Check its path`);
});

test.each([
  ["a program that ignores SIGTERM", (source: string) => source],
  [
    "what the program started",
    (source: string) => `require("node:child_process").fork(${JSON.stringify(write(source))})`,
  ],
])("an abort ends %s", async (_, wrap) => {
  const { source, started, ended } = await stubborn();
  const controller = new AbortController();
  const call = (await program(wrap(source)))(request, controller.signal);
  await started;
  controller.abort(new Error("Stopped"));
  await expect(call).rejects.toThrow("Stopped");
  expect(await ended).toBe("ended");
});

test("a flood on stdout is a cut-off reply, and ends even a program that ignores SIGTERM", async () => {
  const { source, ended } = await stubborn("process.stdout.write(Buffer.alloc(5 * 2 ** 20))");
  expect(await (await program(source))(request, never())).toMatchObject({ text: "", stop: "cut_off" });
  expect(await ended).toBe("ended");
});

test("a flood on stderr does not cost the reply", async () => {
  const model = await program('process.stderr.write(Buffer.alloc(5 * 2 ** 20), () => console.log("Hello"))');
  expect(await model(request, never())).toMatchObject({ text: "Hello\n", stop: "end" });
});

test("a secret that a program echoes is hidden in its reply and in its error", async () => {
  const env = { DESK_API_KEY: "made-up-0123456789" };
  const echo = 'console.log("key", process.env.DESK_API_KEY);';
  const call = async (source: string) => (await program(source, "", env))(request, never());
  expect(await call(echo)).toMatchObject({ text: "key [redacted]\n", redacted: true });
  await expect(call(`${echo} process.exitCode = 1`)).rejects.toThrow(/status 1\. stdout: key \[redacted\]$/);
});
