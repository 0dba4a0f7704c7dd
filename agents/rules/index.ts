import type { CaseLine } from "../../ledger/index.js";
import { type CaseFault, Desk, type Listed } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";

import { type CheckerOutput, type DrafterOutput, writeDraft } from "../findings.js";
import type { Model } from "../model.js";
import { permissionsIn } from "./permissions.js";
import { type HeardCase, Reader } from "./reader.js";

/** A claim or a thank-you is no reason for a new version. */
function wantsTicket(text: string): boolean {
  if (has(text, "{asks_for_facts}")) return false;
  if (text.includes("?")) return has(text, "{write}");
  return has(text, "{ticket}|{write}|{moved}|{closed}") || /^@baton\W*(?:please|go)?\W{0,3}$/i.test(text);
}

function lineOf(each: HeardCase, desk: Desk): CaseLine {
  const { id, source, waiting, waitingMoved, owner, whose, formerly = "" } = each;
  const listed = (desk.listed.get(id) ?? desk.listed.get(formerly))?.line;
  const from = source ? `${source.from} ${source.time}` : (listed?.source ?? null);
  return {
    id,
    // What the chat has not touched stays as it was written, above all by a person.
    promise: listed && !source ? listed.promise : desk.writePromises(id, each, whose),
    waiting: (listed && !waitingMoved ? listed.waiting : waiting)?.replace(/[@[\]]/g, "") || null,
    owner: owner ?? listed?.owner ?? null,
    source: desk.listed.has(formerly) ? `${from}, was ${formerly}` : from,
  };
}

function draft({ cases, subjects, told, desk }: Reader): DrafterOutput {
  const { text } = desk.scene.request;
  const { answers } = desk.phrases;
  const open = [...cases.values()].filter(({ closed }) => !closed);
  if (told || wantsTicket(text)) {
    const lines = open.map((each) => Object.entries(lineOf(each, desk)).map(([field, value]) => [field, value ?? ""]));
    return { action: "ticket", cases: lines.map(Object.fromEntries), message: "" };
  }
  const named = subjects.named(text).flatMap((id) => cases.get(id) ?? []);
  const lines = (named.length > 0 ? named : open).map((each) =>
    each.closed ? `${each.id} ${answers.closed}.` : desk.writeAnswer({ ...lineOf(each, desk), source: null }),
  );
  return { action: "answer", cases: [], message: lines.join("\n") || answers.nothing_open };
}

function differences(each: HeardCase, listed: Listed, desk: Desk): CaseFault[] {
  const { id, due, channel, others, waiting, waitingMoved, source, plans } = each;
  const faults = desk.differencesIn(others, listed, source);
  const plan = plans.get(desk.holderOf(id) ?? "");
  if (due !== undefined && !desk.sameDue(due, listed.due))
    faults.push(["wrong-time", source, "differs", desk.show(due), desk.show(listed.due)]);
  if (channel && listed.channel && channel !== listed.channel)
    faults.push(["wrong-channel", source, "differs", channel, listed.channel]);
  else if (channel && plan && channel !== plan.channel)
    faults.push(["wrong-channel", plan.source, "plan", channel, plan.channel]);
  // A party has many names, so other words prove nothing unless they came after the ticket.
  if (waitingMoved && waiting && !desk.sameParty(waiting, listed.waiting))
    faults.push(["wrong-waiting", source, "differs", waiting, listed.line.waiting ?? "-"]);
  return faults;
}

function review({ cases, desk }: Reader): CheckerOutput {
  const ruleAgainst = permissionsIn(desk.scene);
  const faultsOf = (id: string): CaseFault[] => {
    const [each, listed, holder] = [cases.get(id), desk.listed.get(id), desk.holderOf(id)];
    if (!listed) return each?.raised && !each.closed ? [["missing-case", each.raised, "missing"]] : [];
    if (!each) return [["invented-case", undefined, "invented"]];
    if (each.closed) return [["closed-case", each.source, "closed"]];
    const faults = differences(each, listed, desk);
    const rule = holder && ruleAgainst(each, holder);
    if (rule) faults.push(["no-permission", undefined, "barred", holder, rule.trim()]);
    if (!holder || desk.scene.cases.some((held) => held.id === id && held.stale))
      faults.push(["unclaimed", undefined, "unclaimed"]);
    return faults;
  };
  const ids = new Set([...desk.listed.keys(), ...cases.keys()]);
  return { findings: [...ids].flatMap((id) => faultsOf(id).map((fault) => desk.writeFinding(id, fault))) };
}

/** The baseline: a drafter and a checker made of word lists and no model. It sees only what a model sees. */
export const rules: Model = async ({ role, scene, schema }) => {
  const reader = new Reader(new Desk(scene));
  if (role === "checker") return { text: JSON.stringify(review(reader)), stop: "end" };
  return { text: schema ? JSON.stringify(draft(reader)) : writeDraft(draft(reader), scene.nextVersion), stop: "end" };
};
