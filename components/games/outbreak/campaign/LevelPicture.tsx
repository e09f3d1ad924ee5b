import type { ReactElement } from 'react';
import { readPicture } from '@/game/outbreak/lattice/picture';
import { levelSchema, type LevelText } from '@/game/outbreak/level';
import { CELL, FIELD } from '@/game/outbreak/measures';
import { MoleculeShape } from '../art/icons';
import { PIECES } from '../art/pieces';

/** A level's first board. What a ship wears is set out side by side. */
export function LevelPicture({ level, className }: { level: LevelText; className: string }): ReactElement {
  const lattices = levelSchema.parse(level).boards[0]?.lattices ?? [];
  const worn = lattices.filter(({ part }) => part !== undefined);
  return (
    <svg aria-hidden viewBox={`0 0 ${FIELD.width} ${FIELD.width}`} className={className}>
      {lattices.flatMap((lattice, index) => {
        const x = worn.includes(lattice)
          ? (FIELD.width * (worn.indexOf(lattice) + 1)) / (worn.length + 1)
          : lattice.x;
        return readPicture(lattice.rows).map(({ across, down, kind, element }) => (
          <g
            key={`${index} ${across} ${down}`}
            transform={`translate(${x + (across * CELL.width) / 2} ${lattice.y + down * CELL.height})`}
          >
            {kind === 'anchor' ? (
              <use href={`#${PIECES.anchor.id}`} transform="scale(0.48)" />
            ) : (
              <MoleculeShape element={element} strain={kind} />
            )}
          </g>
        ));
      })}
    </svg>
  );
}
