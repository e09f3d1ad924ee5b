export const PICTURED_RIVALS = 2;
/** Each other field that comes into view has its whole log sent and replayed, so they change no more often than this. */
const KEPT_MS = 10_000;

/** Chooses the few fields that are shown: those nearest in the standings to one player, or else the leaders. */
export class Pictured {
  fields: readonly number[] = [];
  private changedAt = -Infinity;
  private centre?: number;

  constructor(
    private readonly count: number,
    private readonly keptMs: number = KEPT_MS,
  ) {}

  /** Tells whether they have changed. At most one is replaced at a time, unless the `centre` is a new one. */
  update(scores: readonly number[], centre?: number): boolean {
    const now = performance.now();
    const isAfresh = this.fields.length === 0 || centre !== this.centre;
    if (!isAfresh && now - this.changedAt < this.keptMs) return false;
    const order = [...scores.keys()].sort((one, other) => (scores[other] ?? 0) - (scores[one] ?? 0));
    // Of two as near, the one who is ahead.
    const place = centre === undefined ? -1 : order.indexOf(centre) - 0.1;
    const distanceOf = (field: number): number => Math.abs(order.indexOf(field) - place);
    const byDistance = (one: number, other: number): number => distanceOf(one) - distanceOf(other);
    const wanted = order
      .filter((field) => field !== centre)
      .sort(byDistance)
      .slice(0, this.count);
    const coming = wanted.find((field) => !this.fields.includes(field));
    if (coming === undefined && centre === this.centre) return false;
    const going = this.fields.toSorted(byDistance).at(-1);
    this.fields = isAfresh
      ? wanted
      : this.fields.map((field) => (field === going ? (coming ?? field) : field));
    [this.changedAt, this.centre] = [now, centre];
    return true;
  }
}
