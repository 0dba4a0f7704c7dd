import { LANGUAGES, type LanguageTable } from "../../ledger/index.js";
import type { FindingKind } from "../findings.js";
import { type CheckerOutput, writeReview } from "../output.js";
import type { Scene, SceneMessage } from "../scene.js";
import { claimsIn } from "../text/claims.js";
import { show, type Wall } from "../text/when.js";
import { wordsOf } from "../text/words.js";
import type { Case } from "./cases.js";
import { ruleAgainst } from "./permissions.js";
import type { Questions } from "./questions.js";
import { type Reading, read } from "./reading.js";
import { type Listed, postedAt, wallAt } from "./ticket.js";
import { cite, say } from "./wording.js";

type Fault = [
  kind: FindingKind,
  source: SceneMessage | undefined,
  why: keyof LanguageTable["reasons"],
  ...values: string[],
];

/** A party with no list behind it has many spellings, so one shared word is enough. */
function sameParty(heard: string | null, listed: string | null, { desk }: Reading): boolean {
  if (heard === null || listed === null || desk.parties.all.includes(listed)) return heard === listed;
  const words = wordsOf(listed.toLowerCase());
  return wordsOf(heard.toLowerCase()).some((word) => words.includes(word));
}

function differences(each: Case, listed: Listed, holder: string | undefined, reading: Reading, scene: Scene): Fault[] {
  const { promised, waiting, raised } = each;
  const { due, channel, plan } = promised;
  const faults: Fault[] = [];
  const time = (wall?: Wall): string => (wall === undefined ? "-" : show(wall, wallAt(scene.clock, scene)));
  if (due && due.value !== listed.due)
    faults.push(["wrong-time", due.source, "differs", time(due.value), time(listed.due)]);
  if (channel && channel.value !== listed.channel && (listed.channel || channel.source !== raised)) {
    faults.push(["wrong-channel", channel.source, "differs", channel.value, listed.channel ?? "-"]);
  } else if (channel && plan && plan.source?.from === (holder ?? each.owner?.value)) {
    faults.push(["wrong-channel", plan.source, "plan", channel.value, plan.value]);
  }
  if (waiting && !sameParty(waiting.value, listed.waiting, reading)) {
    faults.push(["wrong-waiting", waiting.source, "differs", waiting.value ?? "-", listed.waiting ?? "-"]);
  }
  return faults;
}

/** The checker's message: where the ticket differs from the chat, and whose claim the documents forbid. */
export async function review(scene: Scene, questions: Questions): Promise<string> {
  const reading = await read(scene, questions);
  const { cases, listed, desk } = reading;
  const { holders } = claimsIn(scene, [...listed.keys()]);

  async function faultsOf(id: string): Promise<Fault[]> {
    const [each, line, holder] = [cases.get(id), listed.get(id), holders.get(id)];
    if (!line) return each?.closed ? [] : [["missing-case", each?.raised, "missing"]];
    if (!each || each.unreal) return [["invented-case", each?.raised ?? scene.messages[postedAt(scene)], "invented"]];
    if (each.closed) return [["closed-case", each.closed, "closed"]];
    const faults = differences(each, line, holder, reading, scene);
    const barred = holder && (await ruleAgainst(each, holder, { scene, desk, questions }));
    return barred ? [...faults, ["no-permission", barred.source, "barred", holder, barred.rule]] : faults;
  }

  const findings: CheckerOutput["findings"] = [];
  for (const id of new Set([...listed.keys(), ...cases.all.map(({ id }) => id)])) {
    for (const [kind, source, why, ...values] of await faultsOf(id)) {
      findings.push({
        case: id,
        kind,
        why: say(LANGUAGES[scene.language].reasons[why], ...values),
        source: source ? cite(source) : "",
      });
    }
  }
  return writeReview({ findings });
}
