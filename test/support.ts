import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import PQueue from "p-queue";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(ROOT, "dist/cli/main.js");

/** A folder with these files, removed when the test ends. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const dir = mkdtempSync(join(tmpdir(), "baton-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

/** Starts the built command line. It is killed when the test ends. */
export function startBaton(args: string[], { cwd = folder(), env = {} }: { cwd?: string; env?: object } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

/** The built command line, to its end, for what only a process has: signals, stdin, a lock or a module of its own. */
export const batonProcess = (...args: Parameters<typeof startBaton>) => startBaton(...args).ended;

const oneAtATime = new PQueue({ concurrency: 1 });

/** Runs a command in this process. Commands take turns, since the folder and the environment are the process's. */
export function baton(args: string[], { cwd = folder(), env = {} }: { cwd?: string; env?: object } = {}) {
  return oneAtATime.add(async () => {
    const { main } = await import("../harness/cli/main.js");
    const before = { cwd: process.cwd(), env: { ...process.env } };
    const output = { stdout: "", stderr: "" };
    const stream = (name: keyof typeof output) => ({
      write: (text: string) => Object.assign(output, { [name]: output[name] + text }),
    });
    process.chdir(cwd);
    Object.assign(process.env, env);
    try {
      return { status: await main(args, { stdout: stream("stdout"), stderr: stream("stderr") }), ...output };
    } finally {
      process.chdir(before.cwd);
      for (const name of Object.keys(env)) delete process.env[name];
      Object.assign(process.env, before.env);
    }
  });
}

type Answer = string | { status: number; body?: unknown; headers?: Record<string, string> };

/** A mock of Chat Completions on loopback. `answer` gets the prompt's text and the number of the call. */
export async function mockModel(answer: (prompt: string, call: number) => Answer | Promise<Answer>, tokens?: number) {
  const prompts: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const prompt = JSON.parse(body)
      .messages.map(({ content }) => content)
      .join("\n\n");
    const given = await answer(prompt, prompts.push(prompt));
    const choices = [{ message: { content: given }, finish_reason: "stop" }];
    const reply =
      typeof given === "string"
        ? {
            status: 200,
            headers: {},
            body: { choices, usage: { prompt_tokens: tokens ?? Math.ceil(prompt.length / 4), completion_tokens: 10 } },
          }
        : given;
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(reply.body ?? { error: { message: "mock failure" } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { prompts, env: { OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` } };
}

/** A live room runs on the real clock. In this zone it is just past noon, so a typed "15:30" reads the same at any hour. */
export function zoneAtNoon(): string {
  const east = 12 - new Date().getUTCHours();
  return `Etc/GMT${east > 0 ? "-" : "+"}${Math.abs(east)}`;
}
