import type { Model, ModelRequest } from "../model.js";
import { writeDraft, writeReview } from "../output.js";
import { draft } from "./draft.js";
import { read } from "./reading.js";
import { review } from "./review.js";

function replyTo({ role, scene, schema, turns }: ModelRequest): string {
  const reading = read(scene);
  if (role === "checker") {
    const output = review(reading, scene);
    return schema ? JSON.stringify(output) : writeReview(output);
  }
  const output = draft(reading, scene);
  // Its blocks are well formed, so a refusal means that another ticket took the version first.
  const version = scene.nextVersion + (turns.length > 1 ? 1 : 0);
  return schema ? JSON.stringify(output) : writeDraft(output, version);
}

/** The baseline: a drafter and a checker made of word lists and no model. It sees only what a model sees. */
export const rules: Model = async (request) => ({ text: replyTo(request), stop: "end" });
