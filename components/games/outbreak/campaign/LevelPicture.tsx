import type { ReactElement } from 'react';
import type { Point } from '@/game/engine/math';
import { readPicture, type Spot } from '@/game/outbreak/lattice/picture';
import { type Board, levelSchema, type LevelText } from '@/game/outbreak/level';
import { CELL, FIELD } from '@/game/outbreak/measures';
import { MoleculeShape } from '../art/icons';
import { PIECES } from '../art/pieces';

export function SpotShape({ kind, element }: Pick<Spot, 'kind' | 'element'>): ReactElement {
  return kind === 'anchor' ? (
    <use href={`#${PIECES.anchor.id}`} transform="scale(0.48)" />
  ) : (
    <MoleculeShape element={element} strain={kind} />
  );
}

export function LatticeShape({ rows, x, y }: Point & { rows: string[] }): ReactElement[] {
  return readPicture(rows).map(({ across, down, ...look }) => (
    <g
      key={`${across} ${down}`}
      transform={`translate(${x + (across * CELL.width) / 2} ${y + down * CELL.height})`}
    >
      <SpotShape {...look} />
    </g>
  ));
}

/** What a ship wears has no place of its own, and is set out side by side. */
export function spreadWorn(board: Board): Board {
  const worn = board.lattices.filter(({ part }) => part !== undefined);
  const lattices = board.lattices.map((each) =>
    worn.includes(each)
      ? { ...each, x: Math.round((FIELD.width * (worn.indexOf(each) + 0.5)) / worn.length) }
      : each,
  );
  return { ...board, lattices };
}

/** A level's first board. */
export function LevelPicture({ level, className }: { level: LevelText; className: string }): ReactElement {
  const { lattices } = spreadWorn(levelSchema.parse(level).boards[0] as Board);
  return (
    <svg aria-hidden viewBox={`0 0 ${FIELD.width} ${FIELD.width}`} className={className}>
      {lattices.map((lattice, index) => (
        <LatticeShape key={index} {...lattice} />
      ))}
    </svg>
  );
}
