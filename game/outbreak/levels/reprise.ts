import { cellsOf } from '../lattice/picture';
import type { BoardText, LatticeText } from '../level';
import { FIELD } from '../measures';

const NEXT_INITIAL: Record<string, string> = { a: 'b', b: 'g', g: 's', s: 'a' };

function turnRound({ rows, x = FIELD.width / 2, ...rest }: LatticeText): LatticeText {
  const recolour = (row: string): string =>
    row.replaceAll(/[abgs]/g, (initial) => NEXT_INITIAL[initial] ?? initial);
  return { ...rest, x: FIELD.width - x, rows: rows.map((row) => cellsOf(recolour(row)).reverse().join(' ')) };
}

/** A board, and then that board again for each motion: mirrored, in other elements, and moving. */
export function withReprises(first: BoardText, ...motions: LatticeText['motion'][]): BoardText[] {
  const boards = [first];
  for (const motion of motions) {
    const { lattices, ...rest } = boards.at(-1) as BoardText;
    boards.push({ ...rest, lattices: lattices.map((each) => ({ ...turnRound(each), motion })) });
  }
  return boards;
}
