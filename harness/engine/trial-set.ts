/** Trial ids, at a few bytes for each repeat, so that a resume's memory hardly grows with the run. */
export class TrialSet {
  private readonly repeats = new Map<string, boolean[]>();

  add(trial: string): void {
    const [unit, repeat] = split(trial);
    const known = this.repeats.get(unit) ?? [];
    known[repeat] = true;
    this.repeats.set(unit, known);
  }

  has(trial: string): boolean {
    const [unit, repeat] = split(trial);
    return this.repeats.get(unit)?.[repeat] === true;
  }
}

function split(trial: string): [unit: string, repeat: number] {
  const at = trial.lastIndexOf("#");
  return [trial.slice(0, at), Number(trial.slice(at + 1))];
}
