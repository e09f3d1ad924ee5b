import { FIELD, SQUARE } from './measures';
import type { Rectangle } from './state';

/** Along one axis, for each square: a bit for each area that starts by it, and for each that ends no sooner. */
class Axis {
  private readonly started: Int32Array;
  private readonly unended: Int32Array;
  private readonly last: number;

  constructor(extent: number) {
    this.last = extent / SQUARE;
    this.started = new Int32Array(this.last + 1);
    this.unended = new Int32Array(this.last + 1);
  }

  private squareOf(place: number): number {
    const square = (place * (1 / SQUARE)) | 0;
    return square < 0 ? 0 : square > this.last ? this.last : square;
  }

  fill(spans: readonly (readonly [number, number])[]): void {
    this.started.fill(0);
    this.unended.fill(0);
    spans.forEach(([from, to], index) => {
      // A pixel more each way makes up for rounding.
      for (let at = this.squareOf(from - 1); at <= this.last; at++)
        (this.started[at] as number) |= 1 << index;
      for (let at = this.squareOf(to + 1); at >= 0; at--) (this.unended[at] as number) |= 1 << index;
    });
  }

  between(from: number, to: number): number {
    return (this.started[this.squareOf(to)] as number) & (this.unended[this.squareOf(from)] as number);
  }
}

/** Tells at once which of up to 31 obstacles may touch a rectangle. It is scratch space, never part of a state. */
export class AreaIndex {
  private readonly across = new Axis(FIELD.width);
  private readonly down = new Axis(FIELD.height);
  private count = 0;
  private newest?: Rectangle;

  private fill(areas: readonly Rectangle[]): void {
    this.count = areas.length;
    this.newest = areas.at(-1);
    this.across.fill(areas.map(({ left, right }) => [left, right]));
    this.down.fill(areas.map(({ top, bottom }) => [top, bottom]));
  }

  /** A bit for each, by its index. */
  near(areas: readonly Rectangle[], left: number, top: number, right: number, bottom: number): number {
    if (areas.length === 0) return 0;
    // Obstacles never move, and new ones go at the end.
    if (areas.length !== this.count || areas[areas.length - 1] !== this.newest) this.fill(areas);
    return this.across.between(left, right) & this.down.between(top, bottom);
  }
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
