/** The shares of its wealth that each of five equal bettors stakes on the candidate doing worse on the next scenario. */
const STAKES = [0.1, 0.3, 0.5, 0.7, 0.9];

/**
 * A test for a loss that stays valid however often it is looked at. If a scenario is as likely to gain as to lose, the
 * bettors' mean wealth is a martingale, which ever reaches 1/alpha with a chance of at most alpha (Ville's inequality).
 */
export class SequentialTest {
  private wealth = STAKES.map(() => 1);
  private most = 1;

  /** `gain` is one scenario's change in the rate, from -1 to 1, with a loss below zero. */
  add(gain: number): void {
    this.wealth = this.wealth.map((held, at) => held * (1 - Number(STAKES[at]) * gain));
    this.most = Math.max(this.most, this.wealth.reduce((total, held) => total + held) / STAKES.length);
  }

  /** One-sided. */
  get p(): number {
    return 1 / this.most;
  }
}

/** The last look is two-sided, so it spends only half of `alpha` on losses. The early looks get the other half. */
export const earlyAlpha = (alpha: number): number => alpha / 2;
