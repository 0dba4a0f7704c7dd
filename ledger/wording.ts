import { type Clock, showTime } from "./clock.js";
import type { Finding } from "./events.js";
import { type Language, type Phrase, phrase, type Values } from "./languages/index.js";
import type { Ledger } from "./state.js";
import { quoted } from "./text.js";

export interface WordingSetting extends Clock {
  language: Language;
}

export const reasonOf = ({ kind, why }: Finding): string => quoted([kind, why].filter(Boolean).join(", "), 160) || "-";

/** Fills in the ledger's phrases, against the ledger as it stands. */
export class Wording {
  constructor(
    protected readonly ledger: Ledger,
    protected readonly setting: WordingSetting,
  ) {}

  protected say(name: Phrase, values: Values = {}): string {
    const { version } = this.ledger;
    return phrase(this.setting.language, name, { version, current: version, next: version + 1, ...values });
  }

  protected time(at: number): string {
    return showTime(at, this.setting);
  }

  protected due(due: number | null | undefined): string {
    return due == null ? this.say("no_due") : this.say("due", { time: this.time(due) });
  }

  protected about(id: string, name: Phrase, values: Values = {}, ledger = this.ledger): string {
    const claim = ledger.claims.get(id);
    return this.say(name, {
      case: quoted(id),
      due: this.due(ledger.cases.get(id)?.due),
      holder: claim && quoted(claim.by.name),
      was: this.due(claim?.due),
      ...values,
    });
  }
}
