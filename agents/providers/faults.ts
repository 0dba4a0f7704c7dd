import type { ModelReply } from "../model.js";
import type { ServerError } from "./server-error.js";

/** What is known of a server's answer. An error has `error`, and anything else is a reply. */
export interface Evidence {
  error?: Pick<ServerError, "status" | "codes" | "words"> & Partial<ServerError>;
  finishReason?: string | undefined;
  /** Set for a reply with no text, to what it held instead. */
  onlyHeld?: "thinking" | "tokens" | "nothing" | undefined;
}

/** A row matches when all its conditions hold. */
interface Conditions {
  status?: readonly number[];
  codes?: RegExp;
  words?: RegExp | { test(words: string): boolean };
  namesWait?: true;
  finishReason?: RegExp;
  onlyHeld?: Evidence["onlyHeld"];
}

/** A message may hold {server}, {model}, {key}, {url}, {hint} and {role}. */
export type Fault = { message: string } & (
  | { whose: "model"; stop: Exclude<ModelReply["stop"], "end"> }
  | { whose: "outage"; rateLimited?: true }
  | { whose: "setting" }
);

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

/** The statuses with which a server turns down one request for what is in it. */
const REJECTED = [200, 400, 413, 422];
const ANY_ERROR = /^/;

const CONTEXT_TOKENS = /(?:context length(?: is| of)?(?: only)?|must be <=|\d \+ \d+ >) \(?(\d+)/i;
const PROMPT_TOKENS =
  /(\d+) (?:(?:tokens )?(?:in the messages|in your prompt|of text input|from the input)|`?inputs?`? tokens|\+ \d+ >)/i;
/** Servers that add the output cap to the prompt give both numbers, and those show which of the two is at fault. */
const PROMPT_ALONE_OVERFLOWS = {
  test: (words: string): boolean => Number(PROMPT_TOKENS.exec(words)?.[1]) >= Number(CONTEXT_TOKENS.exec(words)?.[1]),
};
const OUTPUT_CAP = anyOf(
  /max_?(?:new_|completion_|output_?)?tokens|maximum tokens you requested/,
  /\b[1-9]\d* (?:(?:tokens )?(?:in|for) the (?:completion|output)|output tokens)/,
);
const REPLY_CUT = anyOf(
  /could not finish the message because max_tokens|incomplete response.{0,30}max_output_tokens/,
  /exceeded the \d+ output token maximum|has reached its context window/,
);
const TOO_SMALL = /below.min|too (?:small|low)|must be (?:at least|greater than|>)|value >=/i;
const PROMPT_TOO_LONG = anyOf(
  /context_?(?:length|window)_?exceeded|exceed_context_size|request_too_large|string_above_max_length/,
  /(?:prompt|input|messages?|request) (?:is |was |are )?too (?:long|large)/,
  /maximum (?:context|model|prompt) length|input token count.*exceeds|ran out of room in the model/,
);
const MENTIONS_OVERFLOW = anyOf(
  /(?:exceed|overflow|(?:long|great|larg)er than|too (?:long|large|many)).*context[_ ](?:length|window|size|limit)/,
  /context[_ ](?:length|window|size|limit).*(?:exceed|overflow|not enough)/,
  /(?:input|prompt)(?: length| tokens?)?\b.{0,30}exceed|too many (?:input )?tokens|reduce the length|range of input length/,
);
/** What can only be a filter's verdict on one request. */
const FILTER_VERDICT = anyOf(
  /content_filter\b|content_?policy_?violation|content exists risk|invalid_prompt|data_inspection_failed/,
  /prohibited_content|responsibleaipolicy|guardrail_intervened|(?:^|; )(?:safety|blocklist|recitation|spii)(?:$|;)/,
  /(?:input|prompt|content|message|output)\b.{0,40}flagged/,
);
const BLOCKED =
  /block(?:ed|s)\b|filtered|reject|violat|trigger|flagged|failed|limited access|finish.?reason|may contain/i;
const FILTER =
  /safety|recitation|(?:content|usage)[ a-z]{1,12}(?:filter|polic|guideline)|guardrail|moderation|model armor|inappropriate content/i;
const EVERY_REQUEST = /account|your (?:resource|company|organization|ip)\b|\bkey\b|unavailable|is down|setting/i;
/** Prose that says that a filter stopped this request, and not that an account or a setting stops them all. */
const FILTERED = {
  test: (words: string): boolean => BLOCKED.test(words) && FILTER.test(words) && !EVERY_REQUEST.test(words),
};
const RATE_LIMITED = anyOf(
  /rate[_ -]?limit|too many requests|throttl|resource_exhausted|slow_down/,
  /(?:tokens|requests) (?:per|a) (?:sec|min|hour|day)|too many tokens, please wait/,
);

const RATE_LIMIT: Fault = { whose: "outage", rateLimited: true, message: "{server} is limiting the rate of calls." };
const TOO_LONG: Fault = { whose: "model", stop: "too_long", message: "The prompt was too long for the model." };
const CUT_OFF: Fault = { whose: "model", stop: "cut_off", message: "The reply was cut off." };
const SERVER_FAILED: Fault = { whose: "outage", message: "The call to {server} failed." };

const REFUSED: Fault = { whose: "model", stop: "refused", message: "The model or its content filter refused." };
const BAD_KEY: Fault = { whose: "setting", message: "The key was refused by {server}. Set {key} to a valid key." };
const DENIED: Fault = {
  whose: "setting",
  message: "Access was denied by {server}. It may bar this address or region, or {key} may lack a permission.",
};
const BAD_REQUEST: Fault = {
  whose: "setting",
  message: 'The request for "{model}" was refused by {server}. Check the model\'s name and settings.',
};

/**
 * Whose fault each answer is. The first row with a match decides, and a reply that matches none is an answer. Rows that
 * go by a status or a code stand before those that go by prose, so that prose cannot turn a setting into a miss.
 */
const FAULTS: readonly (Fault & { when: readonly Conditions[] })[] = [
  { when: [{ codes: /ip_not_authorized/ }], ...DENIED },
  { when: [{ status: [401] }, { codes: /invalid_api_key|authentication_error/ }], ...BAD_KEY },
  {
    when: [
      { status: [404] },
      { codes: /model_not_found|not_found_error|unknown_model|invalid_model\b/i },
      {
        status: REJECTED,
        words: /unexpected endpoint|(?:unknown|invalid) model|model\b.{0,80}(?:not found|not exist)/i,
      },
    ],
    whose: "setting",
    message: 'The model "{model}" was not found at {server}. Check its name, and {url}, which {hint}.',
  },
  { when: [{ codes: /(?:unsupported|unknown)_(?:parameter|value)/ }], ...BAD_REQUEST },
  { when: [{ codes: /overloaded/ }], ...SERVER_FAILED },
  { when: [{ status: [...REJECTED, 403], codes: /content_filter\b|content_policy_violation/ }], ...REFUSED },
  { when: [{ status: [402], namesWait: true }], ...RATE_LIMIT },
  {
    when: [
      { status: [402] },
      { words: /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_(?:exceeded|reached)/ },
      {
        words:
          /budget_exceeded|billing_not_active|access_terminated|all available credits|free-models-per-day|\blimit: 0\b/,
      },
      // A 429 that will pass may use the same prose.
      {
        status: [200, 400, 403],
        words: /credit balance|usage limits|insufficient (?:balance|credits)|key limit exceeded/i,
      },
    ],
    whose: "setting",
    message: "The quota behind {key} is used up. Add credit or raise its limit.",
  },
  {
    when: [{ words: /request too large.*tokens per min/i }],
    whose: "setting",
    message: "One request is more than {key} may send in a minute. Raise that limit, or lower --{role}-max-tokens.",
  },
  { when: [{ status: [429] }, { status: [...REJECTED, 403, 500, 502, 503], words: RATE_LIMITED }], ...RATE_LIMIT },
  {
    when: [{ words: PROMPT_ALONE_OVERFLOWS }, { words: /max_tokens must be at least 1, got (?:-|0)/ }],
    ...TOO_LONG,
  },
  { when: [{ status: REJECTED, words: REPLY_CUT }], ...CUT_OFF },
  {
    when: [{ status: REJECTED, words: { test: (words) => OUTPUT_CAP.test(words) && TOO_SMALL.test(words) } }],
    whose: "setting",
    message: "The output cap is too small for {server}. Set a higher --{role}-max-tokens.",
  },
  {
    when: [
      { status: REJECTED, words: OUTPUT_CAP },
      { words: { test: (words) => OUTPUT_CAP.test(words) && PROMPT_TOO_LONG.test(words) } },
    ],
    whose: "setting",
    message: "The output cap was refused by {server}. Set a lower --{role}-max-tokens, or give the model more context.",
  },
  {
    when: [{ status: [413] }, { words: PROMPT_TOO_LONG }, { status: REJECTED, words: MENTIONS_OVERFLOW }],
    ...TOO_LONG,
  },
  {
    when: [
      { status: [...REJECTED, 403, 451, 502], words: FILTER_VERDICT },
      { status: [...REJECTED, 403, 451], words: FILTERED },
      {
        finishReason: /refusal|sensitive|safety|block|moderation|content_?filter|prohibited|recitation|spii|guardrail/i,
      },
    ],
    ...REFUSED,
  },
  {
    when: [
      { status: REJECTED, words: /json_validate_failed|output_parse_failed|tool_use_failed/ },
      // Servers give these a 500. Trying again until the model gets it right would flatter it.
      { words: /failed to parse input at pos|output that does not match|token repeat limit|error parsing tool call/i },
      { words: /model produced invalid content|invalid_model_output/i },
      { finishReason: /schema_enforcement_failed|malformed/i },
    ],
    whose: "model",
    stop: "unreadable",
    message: "The server found the model's output malformed.",
  },
  {
    when: [{ status: REJECTED, words: /(?:invalid|incorrect).api.key|api.key.(?:not valid|invalid|expired)/i }],
    ...BAD_KEY,
  },
  { when: [{ status: [403] }], ...DENIED },
  {
    when: [
      { status: [408, 409, 424, 425, 498, 499] },
      {
        status: [400],
        words:
          /overloaded|timed out|try again later|model (?:has crashed|(?:was |is )?unloaded|is (?:still )?loading)/i,
      },
    ],
    ...SERVER_FAILED,
  },
  {
    when: [
      { status: Array.from({ length: 200 }, (_, at) => 300 + at) },
      { status: [200], words: /invalid_request_error/ },
    ],
    ...BAD_REQUEST,
  },
  {
    when: [
      { words: ANY_ERROR },
      {
        finishReason:
          /error|abort|cancel|fail|time_?out|overload|unavailable|insufficient_system_resource|queued|in_progress|unloaded/i,
      },
    ],
    ...SERVER_FAILED,
  },
  {
    when: [{ finishReason: /length|max_\w*tokens|incomplete/i, onlyHeld: "thinking" }],
    whose: "model",
    stop: "cut_off",
    message:
      "The model was cut off while thinking, before any answer. Raise --{role}-max-tokens, or lower --{role}-effort.",
  },
  { when: [{ finishReason: /length|max_\w*tokens|context_window|pause_turn|incomplete/i }], ...CUT_OFF },
  {
    when: [{ onlyHeld: "thinking" }],
    whose: "model",
    stop: "unreadable",
    message: "The reply held only thinking and no answer. Check the server's reasoning parser, or turn thinking off.",
  },
  {
    when: [{ onlyHeld: "tokens" }, { onlyHeld: "nothing", finishReason: /tool|function/ }],
    whose: "model",
    stop: "unreadable",
    message: "The model wrote no text.",
  },
  {
    when: [{ onlyHeld: "nothing" }],
    whose: "outage",
    message: "{server} sent an empty reply, and counted no tokens for it.",
  },
];

function holds({ status, codes, words, namesWait, finishReason, onlyHeld }: Conditions, evidence: Evidence): boolean {
  const { error } = evidence;
  return (
    (!status || (!!error && status.includes(error.status))) &&
    (!words || (!!error && words.test(error.words))) &&
    (!codes || codes.test(error?.codes ?? "")) &&
    (!namesWait || error?.retryAfterMs !== undefined) &&
    (!finishReason || finishReason.test(evidence.finishReason ?? "")) &&
    (!onlyHeld || onlyHeld === evidence.onlyHeld)
  );
}

export function faultOf(evidence: Evidence): Fault | undefined {
  return FAULTS.find(({ when }) => when.some((conditions) => holds(conditions, evidence)));
}
