import type { Finding } from "../findings.js";
import { readReview } from "../replies/review.js";
import type { Scene, SceneMessage } from "../scene.js";
import { settle } from "./apply-news.js";
import type { Case, Cases, Said } from "./cases.js";
import type { Heard, Passage } from "./passages.js";

/** A finding, and the review that made it. */
export interface Objection extends Finding {
  review: SceneMessage;
  cited: number;
}

/** The facts that each kind of finding is about. */
const FACTS: Record<string, (each: Case) => (Said<unknown> | undefined)[]> = {
  "wrong-time": ({ promised }) => [promised.due],
  "wrong-channel": ({ promised }) => [promised.channel, promised.plan],
  "wrong-waiting": ({ waiting }) => [waiting],
};

export function objectionsIn({ messages }: Scene, listed: ReadonlySet<string>): Objection[] {
  return messages
    .filter(({ agent, from }) => agent && from === "checker")
    .flatMap((review) =>
      readReview(review.text, listed).findings.map((finding) => ({
        ...finding,
        review,
        cited: Number([...finding.why.matchAll(/msg#(\d+)/g)].at(-1)?.[1]),
      })),
    );
}

/** Asks again about a message that a finding cites, if the first reading took no such fact from it. */
export async function reread(
  objections: Objection[],
  passages: Passage[],
  cases: Cases,
  heard: Omit<Heard, "text">,
): Promise<void> {
  const { source } = heard;
  for (const { case: id, kind = "", cited } of objections) {
    const each = cases.get(id);
    const facts = each && cited === source.number ? FACTS[kind]?.(each) : undefined;
    const passage = passages.find(({ ids }) => ids.includes(id)) ?? passages.find(({ ids }) => ids.length === 0);
    if (!each || !facts || !passage || facts.some((fact) => fact?.source === source)) continue;
    await settle(each, "reopened", { ...heard, text: passage.text });
  }
}

/** A review's word is enough to put a case back, unless a person closed it. It is never enough to drop one. */
export function restore(objections: Objection[], message: SceneMessage, cases: Cases): void {
  const missing = objections.filter(({ review, kind }) => review === message && kind === "missing-case");
  for (const each of cases.among(missing.map((finding) => finding.case))) {
    if (!each.closed?.agent) [each.closed, each.unreal] = [undefined, undefined];
  }
}
