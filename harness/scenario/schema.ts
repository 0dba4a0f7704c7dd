import { z } from "zod";
import { FindingKind } from "../../agents/findings.js";
import { AGENT_NAMES, AgentName, TICKET_DOCUMENT } from "../../agents/room.js";
import {
  CASE_ID,
  composed,
  isDate,
  isProvisional,
  isZone,
  LANGUAGE_CODES,
  ResultCode,
  ReviewState,
} from "../../ledger/index.js";

export const MAX_MESSAGE_LENGTH = 500_000;
const MAX_EXAMPLE_ID = 40;

/** YAML's numbers are read as text, so that the case id 0042 keeps its zeros. */
const wholeNumber = (min: number): z.ZodType<number> =>
  z.coerce.number({ error: "Write a whole number." }).int().min(min);

export const Format = z.coerce
  .number({ error: "Start the file with `format: 2`." })
  .refine(
    (format) => format === 1 || format === 2,
    "This release reads `format: 1` and `format: 2`. A higher format needs a newer Baton.",
  )
  .pipe(z.literal([1, 2]));

const words = z.string().trim().overwrite(composed).min(1, "This is empty. Write something, or leave the key out.");
const message = words.max(MAX_MESSAGE_LENGTH, `This is over the limit of ${MAX_MESSAGE_LENGTH} characters. Split it.`);
const caseId = z
  .string()
  .trim()
  .overwrite((id) => id.replace(/^#/, ""))
  .regex(CASE_ID, "A case id is letters, digits and hyphens, like SR-1077.")
  .toUpperCase();
const caseIds = z.array(caseId);
const time = z
  .string()
  .trim()
  .regex(/^(\d{4}-\d\d-\d\d[ T])?([01]?\d|2[0-3]):[0-5]\d$/, 'Write the time like "14:40" or "2026-11-07 00:10".')
  .refine((text) => text.length <= 5 || isDate(text.slice(0, 10)), "There is no such date.");
const filled = [
  (value: object): boolean => Object.keys(value).length > 0,
  "This is empty, so it checks nothing. Fill it in or remove it.",
] as const;

const personName = words
  .regex(/^[^@\n]+$/, "Write the name on one line, without @.")
  .refine(
    (name) => !AGENT_NAMES.some((agent) => agent === name.toLowerCase()),
    "That is an agent's name. Use another.",
  );

const documentName = words.refine(
  (name) => name !== TICKET_DOCUMENT,
  "That is the name of @baton's own document. Use another.",
);

const Vocabulary = z.record(words, z.array(words)).default({});
export type Vocabulary = z.infer<typeof Vocabulary>;

export const Desk = z.strictObject({
  format: Format.optional(),
  zone: z.string().trim().refine(isZone, "Unknown time zone. Use an IANA name, like Asia/Ho_Chi_Minh."),
  language: z.enum(LANGUAGE_CODES).default("en").describe("Of the ledger's replies."),
  people: z.record(personName, z.enum(["outgoing", "incoming", "lead"])),
  safeguards: z
    .boolean()
    .optional()
    .describe(
      "Only a person takes a promise away (R7), and findings (R8) or a missing review (R9) hold up the handover. On unless this is false, or the scenario has format 1.",
    ),
  day_ends: z
    .string()
    .trim()
    .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'Write the time like "17:00".')
    .overwrite((written) => written.padStart(5, "0"))
    .optional()
    .describe("When a promise for a day falls due. The default is 17:00."),
  instructions: z.string().trim().overwrite(composed).default(""),
  documents: z.record(documentName, message).default({}),
  parties: Vocabulary.describe("Who a case can wait on, each with other words for them."),
  channels: Vocabulary.describe("Ways to reach a customer and things done for one, each with other words for it."),
  ids: z
    .array(
      caseId
        .max(MAX_EXAMPLE_ID, `Give an example of at most ${MAX_EXAMPLE_ID} characters.`)
        .refine((id) => !isProvisional(id), "Ids like NEW-1 are kept for cases that have none yet. Give a real one."),
    )
    .min(1, "Give an example, like [SR-1077], or leave the key out.")
    .optional()
    .describe("Examples of the desk's case ids. Agents are shown them, and `baton shifts` makes ids like them."),
});
export type Desk = z.infer<typeof Desk>;

const textOrFile = (text: z.ZodString): z.ZodType<string | { file: string }> =>
  z.union([
    text.refine(
      (given) => !/^\S+\.(?:md|txt)$/i.test(given),
      "This would be given to the agents as it stands. To read that file, write { file: NAME }.",
    ),
    z.strictObject({ file: words }),
  ]);

/** As written in a file, where the instructions and each document may be a file of its own. */
export const DeskFile = Desk.extend({
  instructions: textOrFile(Desk.shape.instructions.unwrap()).default(""),
  documents: z.record(documentName, textOrFile(message)).default({}),
});
export type DeskFile = z.infer<typeof DeskFile>;

export const Checkpoint = z
  .strictObject({
    name: words.optional(),
    result: ResultCode.optional(),
    stale: caseIds.optional(),
    closed: caseIds.optional(),
    complete: z.boolean().optional(),
    unclaimed: caseIds.optional(),
    urgent: caseIds.optional(),
    overdue: caseIds.optional(),
    review: ReviewState.optional(),
    reminded: caseIds.optional(),
    omitted: caseIds.optional(),
    findings: caseIds.optional(),
    holders: z
      .record(caseId, words.nullable())
      .refine(...filled)
      .optional(),
    cases: caseIds.optional(),
    due: z
      .record(caseId, z.union([time, z.iso.date()]).nullable())
      .refine(...filled)
      .optional(),
    replied: z.boolean().optional(),
    ticket: z.boolean().optional(),
    says: z
      .array(words)
      .refine(...filled)
      .optional(),
    never_says: z
      .array(words)
      .refine(...filled)
      .optional(),
  })
  .refine(({ name: _, ...checks }) => filled[0](checks), filled[1]);
export type Checkpoint = z.infer<typeof Checkpoint>;

export const Label = z.strictObject({ case: caseId, kind: FindingKind });
export type Label = z.infer<typeof Label>;

export const Fact = z.strictObject({
  case: caseId,
  field: z.enum(["due", "channel", "waiting", "owner"]).optional().describe("Without it, the case as a whole."),
  back: wholeNumber(0).describe("How many messages have come since it was last stated."),
  changes: wholeNumber(0).describe("How often it has changed."),
});
export type Fact = z.infer<typeof Fact>;

export const STEP_KINDS = ["say", "draft", "review", "ask"] as const;

export const Step = z.strictObject({
  at: time.optional().describe("Moves the clock forward."),
  from: words.describe("One of the desk's people or, on a say step, an agent."),
  say: message.optional(),
  verbatim: z
    .boolean()
    .optional()
    .describe("The say is only text: it addresses no agent, and v{current} stays as it is."),
  draft: message.optional().describe("The known-correct ticket at this point."),
  review: z.array(Label).optional().describe("Every fault of the ticket in force. [] is clean."),
  ticket: message.optional().describe("A ticket that this review alone is of. Later steps do not see it."),
  made_for: words.optional().describe("The fingerprint of the review's ticket. If that changes, the review is void."),
  unconfirmed: z.boolean().optional().describe("The draft or review is a proposal, and is never scored as truth."),
  must: z.boolean().optional().describe("The run fails if an agent gets this draft or review wrong in any repeat."),
  facts: z.array(Fact).optional().describe("What the draft or review rests on. Accuracy is also given by these."),
  ask: message.optional().describe("A question for @baton."),
  hold: z
    .partialRecord(z.enum(["baton", "checker"]), wholeNumber(1))
    .optional()
    .describe("Holds back what an agent posts until this many further steps are over."),
  expect: z.union([Checkpoint, z.array(Checkpoint)]).optional(),
});
export type Step = z.infer<typeof Step>;

export const RoomRules = z.strictObject({
  policy: z
    .partialRecord(AgentName, z.union([z.enum(["anyone", "people"]), z.array(words)]))
    .optional()
    .describe("Who may address each agent."),
  hops: wholeNumber(0).optional().describe("How often agents may address each other after a person's message."),
});
export type RoomRules = z.infer<typeof RoomRules>;

/** A scenario with everything in place, as a run pins it. */
export const Scenario = z.strictObject({
  $schema: z.string().optional(),
  format: Format,
  title: words.optional(),
  date: z
    .string()
    .trim()
    .refine((date) => /^\d{4}-\d\d-\d\d$/.test(date) && isDate(date), "Write the date like 2026-11-06."),
  tags: z.array(words).default([]),
  desk: Desk,
  room: RoomRules.optional(),
  steps: z.array(Step).min(1, "Add at least one step."),
});
export type Scenario = z.infer<typeof Scenario>;

export const ScenarioFile = Scenario.extend({
  desk: z.union([words.describe("The path of a *.desk.yaml file."), DeskFile]),
});

/** Tags that mean something to Baton. */
export const HELD_OUT = "test";
export const LEDGER_SUITE = "ledger-suite";
/** It is followed by the number of messages, as in `size-500`. */
export const SIZE_TAG = "size-";
