import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { InputError, Outage } from "../errors.js";
import type { Model, ModelReply, ModelRequest, ModelSettings, Usage } from "../model.js";
import { parseJson } from "../parse-json.js";
import { type Ended, failureOf, OVERFLOW, runProgram, turnsAsText } from "./command.js";
import type { Env } from "./endpoint.js";
import { faultOf } from "./faults.js";
import { withFixedSchema } from "./fixed-schema.js";
import { withoutName } from "./server-error.js";

/** A key would silently take the place of the subscription, a URL would be sent its login, and a path leads to labels. */
const WITHHELD = /^(?:ANTHROPIC|OPENAI|BATON|SWITCH|npm)_|^(?:CODEX_API_KEY|OLDPWD|INIT_CWD)$/;
const PLAN_USED_UP =
  /(?<!not your )usage.limit|(?:hit|reached) your .{0,30}limit|(?:session|weekly|\d-hour) limit|limit reached.{0,5}resets|out of (?:credits|extra usage)|check your plan/i;
const LOGGED_OUT = /\/login|not logged in|(?:log|sign) ?in again|401 unauthorized|authentication.(?:failed|error)/i;
const TOO_OLD = /unknown option|unexpected argument|unrecognized (?:option|argument)|requires a newer version/i;
const NOT_ALLOWED =
  /issue with the selected model|model is not supported|upgrade to plus|argument .{0,40} is invalid|unknown variant/i;
const HTTP_STATUS = /(?:API Error|status):? ([45]\d\d)\b/;

/** What a program's events come to. */
interface Turn {
  text?: string | undefined;
  finishReason?: string | undefined;
  error?: string | undefined;
  usage?: Usage | undefined;
  /** The first tool that it used. */
  tool?: string | undefined;
  /** The plan is used up. Holds when it starts again, where the program gives that as data. */
  planReset?: string | undefined;
}

interface Start {
  model: string;
  effort: string | undefined;
  /** Its working folder. */
  folder: string;
  systemFile: string;
  schema: { file: string; json: string } | undefined;
}

export interface CodingAgent {
  program: string;
  install: string;
  login: string;
  args(start: Start): (string | false | undefined)[][];
  input(prompt: string): string;
  read(events: unknown[]): Turn;
}

const eventsOf = <T>(schema: z.ZodType<T>, events: unknown[]): T[] =>
  events.flatMap((event) => schema.safeParse(event).data ?? []);
const tokens = z.number().nullish().transform(Number).catch(0).default(0);

const ClaudeResult = z.object({
  type: z.literal("result"),
  subtype: z.string().default("success"),
  is_error: z.boolean().nullish(),
  result: z.string().nullish(),
  structured_output: z.unknown().optional(),
  errors: z.array(z.string()).catch([]),
  stop_reason: z.string().nullish(),
  usage: z
    .object({
      input_tokens: tokens,
      output_tokens: tokens,
      cache_read_input_tokens: tokens,
      cache_creation_input_tokens: tokens,
    })
    .nullish(),
  /** Each model's share, where `usage` has only the main one's. */
  modelUsage: z
    .record(
      z.string(),
      z.object({
        inputTokens: tokens,
        outputTokens: tokens,
        cacheReadInputTokens: tokens,
        cacheCreationInputTokens: tokens,
      }),
    )
    .catch({}),
});

function claudeUsage({ usage, modelUsage }: z.infer<typeof ClaudeResult>): Usage | undefined {
  const shares = Object.values(modelUsage);
  if (!usage && shares.length === 0) return undefined;
  const total = (part: keyof (typeof shares)[number], main = 0): number =>
    Math.max(
      main,
      shares.reduce((sum, share) => sum + share[part], 0),
    );
  const cached = total("cacheReadInputTokens", usage?.cache_read_input_tokens);
  const cacheWrite = total("cacheCreationInputTokens", usage?.cache_creation_input_tokens);
  const input = total("inputTokens", usage?.input_tokens) + cached + cacheWrite;
  return { input, output: total("outputTokens", usage?.output_tokens), cached, cacheWrite };
}

const ClaudeLimit = z.object({
  rate_limit_info: z.object({ status: z.literal("rejected"), resetsAt: z.number().nullish() }),
});
const ClaudeMessage = z.object({
  message: z.object({ content: z.array(z.object({ type: z.string(), name: z.string().optional() })) }),
});

export const claudeCode: CodingAgent = {
  program: "claude",
  install: "npm install --global @anthropic-ai/claude-code",
  login: "claude auth login",
  args: ({ model, effort, systemFile, schema }) => [
    // --safe-mode drops project files and keeps the login, which --bare would turn off.
    ["-p", "--safe-mode", "--tools", "", "--strict-mcp-config", "--setting-sources", "", "--no-session-persistence"],
    ["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"],
    ["--system-prompt-file", systemFile],
    ["--model", model || undefined],
    ["--effort", effort],
    ["--json-schema", schema?.json],
  ],
  // Without client_composed, it would put a file in the place of each @name in the chat.
  input: (content) => JSON.stringify({ type: "user", message: { role: "user", content }, client_composed: true }),
  read(events) {
    const end = eventsOf(ClaudeResult, events).at(-1);
    const failed = !end || end.is_error || end.subtype !== "success";
    // With extra usage turned on, a call still succeeds after its plan has refused it.
    const limit = failed ? eventsOf(ClaudeLimit, events).at(-1)?.rate_limit_info : undefined;
    const parts = eventsOf(ClaudeMessage, events).flatMap(({ message }) => message.content);
    const causes = [end?.result, ...(end?.errors ?? []), end?.subtype.replace("success", "")];
    return {
      text: failed ? undefined : end.structured_output ? JSON.stringify(end.structured_output) : (end.result ?? ""),
      finishReason: end?.stop_reason ?? undefined,
      error: end && failed ? causes.filter(Boolean).join("; ") : undefined,
      usage: end && claudeUsage(end),
      // It gives a reply to a schema through a tool of its own.
      tool: parts.find(({ type, name }) => type.endsWith("tool_use") && name !== "StructuredOutput")?.name,
      planReset: limit && (limit.resetsAt ? ` until ${new Date(limit.resetsAt * 1000).toISOString()}` : ""),
    };
  },
};

const CodexItem = z.object({ item: z.object({ type: z.string(), text: z.string().optional() }) });
const CodexEnd = z.object({
  type: z.enum(["turn.completed", "turn.failed", "error"]),
  usage: z.object({ input_tokens: tokens, cached_input_tokens: tokens, output_tokens: tokens }).optional(),
  error: z.object({ message: z.string() }).optional(),
  message: z.string().optional(),
});
const CODEX_TOOLS = ["shell_tool", "unified_exec", "view_image", "apps", "plugins"];
const CODEX_TOOL_ITEM = /command|file_change|tool|search/;

export const codex: CodingAgent = {
  program: "codex",
  install: "npm install --global @openai/codex",
  login: "codex login",
  args: ({ model, effort, folder, systemFile, schema }) => [
    ["exec", "--json", "--sandbox", "read-only", "--skip-git-repo-check", "--ephemeral", "--ignore-user-config"],
    ["-C", folder],
    ...CODEX_TOOLS.map((tool) => ["-c", `features.${tool}=false`]),
    ["-c", 'web_search="disabled"'],
    ["-c", `model_instructions_file=${JSON.stringify(systemFile)}`],
    ["-c", effort && `model_reasoning_effort=${JSON.stringify(effort)}`],
    ["-m", model || undefined],
    ["--output-schema", schema?.file],
    ["-"],
  ],
  input: (prompt) => prompt,
  read(events) {
    const items = eventsOf(CodexItem, events).map(({ item }) => item);
    const ends = eventsOf(CodexEnd, events).filter(({ message }) => !message?.startsWith("Reconnecting"));
    const { type, usage, error, message } = ends.at(-1) ?? {};
    const answer = items.findLast((item) => item.type === "agent_message")?.text ?? "";
    return {
      text: type === "turn.completed" ? answer : undefined,
      error: error?.message ?? message,
      usage: usage && { input: usage.input_tokens, output: usage.output_tokens, cached: usage.cached_input_tokens },
      tool: items.find((item) => CODEX_TOOL_ITEM.test(item.type))?.type,
    };
  },
};

function replyOf({ program, install, login, read }: CodingAgent, model: string, ended: Ended): ModelReply {
  const { text, finishReason, error, usage, tool, planReset } = read(ended.stdout.split("\n").map(parseJson));
  if (ended.status === "overflow") return OVERFLOW;
  if (tool) throw new Outage(`${program} used a tool (${tool}), and so may have read the labels.`, { usage });
  if (text !== undefined && ended.status === 0) {
    const fault = faultOf({ finishReason, onlyHeld: text.trim() ? undefined : usage?.output ? "tokens" : "nothing" });
    if (fault && fault.whose !== "model") throw new Outage(`${program} gave no answer.`, { usage });
    return { text, stop: fault?.stop ?? "end", stopReason: finishReason, usage };
  }
  const said = error ?? failureOf(program, ended);
  const words = withoutName(error ?? `${ended.stderr} ${ended.stdout.replace(/^\{.*/gm, "")}`, model);
  const status = Number(HTTP_STATUS.exec(words)?.[1] ?? 200);
  // Only what the program reports of the call can be the model's miss. A crash says nothing of it.
  const faults =
    error === undefined ? [] : [faultOf({ finishReason }), faultOf({ error: { status, codes: "", words } })];
  const fault = faults.find((each) => each?.whose === "model") ?? faults.at(-1);
  if ((planReset !== undefined && status < 500) || PLAN_USED_UP.test(words)) {
    throw new InputError(`The plan behind ${program} is used up${planReset ?? ""}. Wait for it to reset. (${said})`);
  }
  if (LOGGED_OUT.test(words)) throw new InputError(`${program} is not logged in. Run: ${login} (${said})`);
  if (TOO_OLD.test(words)) throw new InputError(`This ${program} is too old. Update it with: ${install} (${said})`);
  if (/structured_output_retries/.test(words)) return { text: "", stop: "unreadable", serverSaid: said, usage };
  if (fault?.whose === "model") return { text: "", stop: fault.stop, cause: fault.message, serverSaid: said, usage };
  if (fault?.whose === "setting" || NOT_ALLOWED.test(words)) {
    throw new InputError(`${program} refused the call. Check its login and plan, the model and the effort. (${said})`);
  }
  throw new Outage(said, { rateLimited: fault?.rateLimited, usage });
}

/** A coding agent as a model: the user's own program on its own login, in an empty folder, with no tools. */
export function codingAgent(agent: CodingAgent, model: string, { effort }: ModelSettings, env: Env): Model {
  const passed = Object.entries({ ...process.env, ...env }).filter(([name]) => !WITHHELD.test(name));
  const ask = async ({ system, turns, schema }: ModelRequest, dir: string, signal: AbortSignal): Promise<Ended> => {
    const folder = join(dir, "empty");
    const systemFile = join(dir, "system.md");
    const file = join(dir, "schema.json");
    const json = JSON.stringify(schema ?? {});
    await Promise.all([mkdir(folder), writeFile(systemFile, system), writeFile(file, json)]);
    const flags = agent.args({ model, effort, folder, systemFile, schema: schema && { file, json } });
    const args = flags.filter((flag) => flag.every((word) => typeof word === "string")).flat();
    const missing = `${agent.program} is not on the PATH. Install it with: ${agent.install}`;
    const options = { cwd: folder, env: { ...Object.fromEntries(passed), PWD: folder }, missing };
    return runProgram([agent.program, ...args], agent.input(turnsAsText(turns)), options, signal);
  };
  return async (request, signal) => {
    const dir = await mkdtemp(resolve(tmpdir(), "baton-"));
    try {
      return replyOf(agent, model, await ask(withFixedSchema(request), dir, signal));
    } finally {
      await rm(dir, { recursive: true, force: true });
    }
  };
}
