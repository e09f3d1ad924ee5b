/** Times the repeats of a held control. Games count in ticks, so that no screen or keyboard repeats faster. */
export class Repeat {
  private dueAt = 0;

  constructor(
    /** From a press to its first repeat. */
    private readonly delay: number,
    private readonly interval: number = delay,
  ) {}

  start(now: number): void {
    this.dueAt = now + this.delay;
  }

  isDue(now: number): boolean {
    return now >= this.dueAt;
  }

  /** Tells whether a repeat is due, and if so counts it as made. */
  take(now: number): boolean {
    const isDue = this.isDue(now);
    if (isDue) this.dueAt = now + this.interval;
    return isDue;
  }
}
