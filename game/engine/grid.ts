import { clamp, type Point } from './math';

const NONE = -1;

/**
 * Finds what is near a place without looking at everything. It is scratch space, never part of a state: fill it
 * after things have moved. Whatever lies outside its bounds counts as in the nearest cell.
 */
export class Grid<Item extends Point & { id: number }> {
  private readonly columns: number;
  private readonly rows: number;
  /** For each cell the index of its first item, and for each item that of the next in its cell. */
  private readonly first: Int32Array;
  private next = new Int32Array(0);
  private items: readonly Item[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly cell: number,
  ) {
    this.columns = Math.ceil(width / cell);
    this.rows = Math.ceil(height / cell);
    this.first = new Int32Array(this.columns * this.rows).fill(NONE);
  }

  private columnOf(x: number): number {
    return clamp(Math.floor(x / this.cell), 0, this.columns - 1);
  }

  private rowOf(y: number): number {
    return clamp(Math.floor(y / this.cell), 0, this.rows - 1);
  }

  fill(items: readonly Item[]): void {
    this.items = items;
    this.first.fill(NONE);
    if (this.next.length < items.length) this.next = new Int32Array(2 * items.length);
    for (let index = items.length - 1; index >= 0; index--) {
      const { x, y } = items[index] as Item;
      const cell = this.rowOf(y) * this.columns + this.columnOf(x);
      this.next[index] = this.first[cell] as number;
      this.first[cell] = index;
    }
  }

  private visitCell(column: number, row: number, visit: (item: Item) => void): void {
    for (
      let index = this.first[row * this.columns + column] as number;
      index !== NONE;
      index = this.next[index] as number
    ) {
      visit(this.items[index] as Item);
    }
  }

  /** Visits every item whose centre is within `reach` on both axes, and some that are a little further. */
  near({ x, y }: Point, reach: number, visit: (item: Item) => void): void {
    const left = this.columnOf(x - reach);
    const right = this.columnOf(x + reach);
    const bottom = this.rowOf(y + reach);
    for (let row = this.rowOf(y - reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.visitCell(column, row, visit);
    }
  }

  /** The nearest item that is accepted and within `reach`. Of two as near, the one with the lower id. */
  nearest(from: Point, reach: number, accepts: (item: Item) => boolean): Item | undefined {
    let best: Item | undefined;
    let least = reach * reach;
    const consider = (item: Item): void => {
      const square = (item.x - from.x) * (item.x - from.x) + (item.y - from.y) * (item.y - from.y);
      if (square > least || (square === least && best && best.id < item.id) || !accepts(item)) return;
      best = item;
      least = square;
    };
    const { columns, rows, cell, items } = this;
    const column = this.columnOf(from.x);
    const row = this.rowOf(from.y);
    // Ring after ring of cells, until no cell of the next can be as near as the best.
    for (let ring = 0; ring === 0 || (ring - 1) * cell * (ring - 1) * cell <= least; ring++) {
      // Where things are sparse, it is quicker to look at them all.
      if (4 * ring * ring > items.length) {
        items.forEach(consider);
        break;
      }
      for (let y = Math.max(0, row - ring); y <= Math.min(rows - 1, row + ring); y++) {
        const stride = y === row - ring || y === row + ring ? 1 : 2 * ring;
        for (let x = column - ring; x <= column + ring; x += stride)
          if (x >= 0 && x < columns) this.visitCell(x, y, consider);
      }
    }
    return best;
  }
}
