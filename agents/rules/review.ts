import { LANGUAGES, quoted } from "../../ledger/index.js";
import type { CheckerOutput } from "../output.js";
import type { Scene, SceneMessage } from "../scene.js";
import { claimsIn } from "../text/claims.js";
import { show } from "../text/when.js";
import { wordsOf } from "../text/words.js";
import { sameChannel } from "./facts.js";
import { permissionsIn } from "./permissions.js";
import type { Reading } from "./reading.js";

type Finding = CheckerOutput["findings"][number];

const sourceOf = (message?: SceneMessage): string =>
  message ? (message.number ? `msg#${message.number}` : quoted(`${message.from} ${message.time}`)) : "";

function sameParty(listed: string, heard: string): boolean {
  const words = new Set(wordsOf(listed.toLowerCase()));
  return wordsOf(heard.toLowerCase()).some((word, place) => place < 2 && words.has(word));
}

export function review({ cases, ticket, now }: Reading, scene: Scene): CheckerOutput {
  const { reasons, channels } = LANGUAGES[scene.language];
  const findings: Finding[] = [];
  const report = (
    id: string,
    kind: Finding["kind"],
    why: keyof typeof reasons,
    source?: SceneMessage,
    ...values: string[]
  ): void => {
    const text = reasons[why].replace(/\{(\d)\}/g, (_, index) =>
      quoted(values[index] ?? "-", 120).replaceAll("|", "/"),
    );
    findings.push({ case: id, kind, why: text, source: sourceOf(source) });
  };
  const { holders, unclaimed } = claimsIn(scene, [...ticket.keys()]);
  const ruleAgainst = permissionsIn(scene);

  for (const [id, listed] of ticket) {
    const each = cases.get(id);
    if (!each || each.closed) {
      report(id, each ? "closed-case" : "invented-case", each ? "closed" : "invented", each?.source);
      continue;
    }
    const { due, channel, waiting, source } = each;
    const holder = holders.get(id);
    const plan = holder === undefined ? undefined : each.plans.get(holder);
    if (due !== undefined && due !== listed.due) {
      report(
        id,
        "wrong-time",
        "differs",
        source,
        show(due, now),
        listed.due === undefined ? "-" : show(listed.due, now),
      );
    }
    if (channel && listed.channel && !sameChannel(channel, listed.channel)) {
      report(id, "wrong-channel", "differs", source, channels[channel.name], channels[listed.channel.name]);
    } else if (channel && plan && !sameChannel(channel, plan.channel)) {
      report(id, "wrong-channel", "plan", plan.source, channels[channel.name], channels[plan.channel.name]);
    }
    // A party has many names, so other words prove nothing unless they came after the ticket.
    if (each.waitingMoved && waiting && !sameParty(listed.waiting ?? "", waiting)) {
      report(id, "wrong-waiting", "differs", source, waiting, listed.waiting ?? "-");
    }
    const rule = holder && ruleAgainst(each, holder);
    if (rule) report(id, "no-permission", "barred", undefined, holder, rule.trim());
  }
  for (const { id, closed, raised } of cases.values()) {
    if (!closed && raised && !ticket.has(id)) report(id, "missing-case", "missing", raised);
  }
  for (const id of unclaimed) {
    if (ticket.has(id) && cases.get(id)?.closed === false) report(id, "unclaimed", "unclaimed");
  }
  return { findings };
}
