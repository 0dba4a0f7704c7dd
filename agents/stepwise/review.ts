import { type CaseFault, Desk, type Listed } from "../chat/desk.js";
import { show, type Wall } from "../chat/times.js";
import type { CheckerOutput } from "../output.js";
import type { Scene } from "../scene.js";
import type { HeardCase } from "./cases.js";
import { ruleAgainst } from "./permissions.js";
import type { Questions } from "./questions.js";
import { read } from "./reading.js";

function differences(each: HeardCase, listed: Listed, holder: string | undefined, desk: Desk): CaseFault[] {
  const { promised, waiting, raised } = each;
  const { due, channel, plan } = promised;
  const faults: CaseFault[] = [];
  const time = (wall?: Wall): string => (wall === undefined ? "-" : show(wall, desk.now));
  if (due && due.value !== listed.due)
    faults.push(["wrong-time", due.source, "differs", time(due.value), time(listed.due)]);
  if (channel && channel.value !== listed.channel && (listed.channel || channel.source !== raised)) {
    faults.push(["wrong-channel", channel.source, "differs", channel.value, listed.channel ?? "-"]);
  } else if (channel && plan && plan.source?.from === (holder ?? each.owner?.value)) {
    faults.push(["wrong-channel", plan.source, "plan", channel.value, plan.value]);
  }
  if (waiting && !desk.sameParty(waiting.value, listed.waiting)) {
    faults.push(["wrong-waiting", waiting.source, "differs", waiting.value ?? "-", listed.waiting ?? "-"]);
  }
  return faults;
}

/** The checker's message: where the ticket differs from the chat, and whose claim the documents forbid. */
export async function review(scene: Scene, questions: Questions): Promise<string> {
  const desk = new Desk(scene);
  const [cases, { listed }] = [await read(desk, questions), desk];

  async function faultsOf(id: string): Promise<CaseFault[]> {
    const [each, line, holder] = [cases.get(id), listed.get(id), desk.holderOf(id)];
    if (!line) return each?.closed ? [] : [["missing-case", each?.raised, "missing"]];
    if (!each || each.unreal) return [["invented-case", each?.raised, "invented"]];
    if (each.closed) return [["closed-case", each.closed, "closed"]];
    const faults = differences(each, line, holder, desk);
    const barred = holder && (await ruleAgainst(each, holder, desk, questions));
    return barred ? [...faults, ["no-permission", barred.source, "barred", holder, barred.rule]] : faults;
  }

  const findings: CheckerOutput["findings"] = [];
  for (const id of new Set([...listed.keys(), ...cases.all.map(({ id }) => id)])) {
    for (const fault of await faultsOf(id)) findings.push(desk.writeFinding(id, fault));
  }
  return JSON.stringify({ findings });
}
