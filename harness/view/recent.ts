/** A map that forgets what has not been used for long. It holds at most about twice `budget`, by `sizeOf`. */
export class Recent<T> {
  private young = new Map<string, T>();
  private old = new Map<string, T>();
  private size = 0;

  constructor(
    private readonly budget: number,
    private readonly sizeOf: (value: T) => number,
  ) {}

  set(key: string, value: T): void {
    if (this.size > this.budget) [this.old, this.young, this.size] = [this.young, new Map(), 0];
    this.young.set(key, value);
    this.size += this.sizeOf(value);
  }

  get(key: string): T | undefined {
    const young = this.young.get(key);
    if (young !== undefined) return young;
    const old = this.old.get(key);
    if (old !== undefined) this.set(key, old);
    return old;
  }
}
