import { z } from "zod";
import { readBlock } from "../../ledger/index.js";
import { type Review, UNREADABLE, writeDraft, writeReview } from "../findings.js";
import type { ModelReply } from "../model.js";
import type { Miss } from "../room.js";
import type { Scene } from "../scene.js";
import { finalAnswerIn, holdsJson, jsonIn, withoutReasoning } from "./json.js";
import { NO_ID, readFindings, readReview } from "./review.js";
import { cleanTicket } from "./ticket.js";

/** What a raw reply comes to: the message to post, why it is a miss, or both. */
export interface Answer {
  text?: string;
  /** The text holds a block, or an attempt at one. */
  isTicket?: boolean;
  review?: Review;
  miss?: Miss;
}

// A server that enforces no schema lets a model leave out what is empty, and write an id as a number.
const text = z.union([z.string(), z.number().transform(String)]);
const optional = text.nullish().transform((value) => value ?? "");
const nullable = text.nullable().transform((value) => value ?? "");
const word = z.string().trim().toLowerCase();

const Cases = z.array(z.object({ id: text, promise: nullable, waiting: nullable, owner: nullable, source: optional }));
const DraftJson = z.union([
  z.object({ action: word.pipe(z.enum(["ticket", "answer"])), cases: Cases, message: optional }),
  z.object({ action: word.pipe(z.literal("answer")), cases: Cases.default([]), message: optional }),
  z.object({ action: z.literal("ticket").default("ticket"), cases: Cases.min(1), message: optional }),
  // The cases alone, or under a key of the model's own.
  z
    .preprocess(
      (json) => (Object.keys(Object(json)).length === 1 ? Object.values(Object(json)).flat() : json),
      Cases.min(1),
    )
    .transform((cases) => ({ action: "ticket" as const, cases, message: "" })),
]);

const Findings = z.array(z.object({ case: optional, kind: word, why: optional, source: optional }));
const ReviewJson = z.union([
  // An empty list beside an error is no verdict.
  z.object({ findings: Findings, error: z.literal(["", false, null]).optional() }),
  Findings.transform((findings) => ({ findings })),
]);

const idsOn = ({ cases }: Scene): Set<string> => new Set(cases.map(({ id }) => id));

/** Tries what follows "Final answer:" first. A reply that stopped early is a miss, and nothing of it is posted. */
function readWith({ text, stop }: ModelReply, read: (words: string) => Answer): Answer {
  if (stop !== "end") return { miss: stop };
  const words = withoutReasoning(text);
  const final = finalAnswerIn(words);
  const answer = final ? read(final) : undefined;
  return answer && !answer.miss ? answer : read(words);
}

/** The drafter's reply as a room message. Under a JSON prompt, prose is no answer. */
export function readDraftReply(reply: ModelReply, scene: Scene, wantsJson: boolean): Answer {
  const context = { people: scene.people.map(({ name }) => name), onTicket: idsOn(scene) };
  const read = (words: string): Answer => {
    const json = jsonIn(words, DraftJson);
    const written = json ? writeDraft(json, scene.nextVersion) : words;
    const message = cleanTicket(written, context) ?? (json || !wantsJson ? written.trim() : "");
    return message ? { text: message, isTicket: readBlock(message) !== undefined } : { miss: "unreadable" };
  };
  return readWith(reply, read);
}

/** The findings in a checker's raw reply, as they would be scored. */
export function reviewIn(reply: ModelReply, scene: Scene): Review {
  return readReviewReply(reply, scene).review ?? UNREADABLE;
}

/** The checker's reply as a room message. Prose that is no review is a miss, but people may still want to read it. */
export function readReviewReply(reply: ModelReply, scene: Scene): Answer {
  const onTicket = idsOn(scene);
  const read = (words: string): Answer => {
    const json = jsonIn(words, ReviewJson);
    if (!words || (!json && holdsJson(words))) return { miss: "unreadable" };
    const said = json ? readFindings(json.findings, onTicket) : readReview(words, onTicket);
    let free = scene.nextProvisional;
    const findings = said.findings.map((each) => (each.case === NO_ID ? { ...each, case: `NEW-${free++}` } : each));
    const review = { version: scene.nextVersion - 1, ...said, findings };
    return review.readable
      ? { text: writeReview(review), review }
      : { text: json ? undefined : words, miss: "unreadable" };
  };
  return readWith(reply, read);
}
