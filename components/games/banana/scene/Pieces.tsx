import { motion } from 'framer-motion';
import { memo, type ReactElement } from 'react';
import type { Cell } from '@/game/banana/board';
import { PHASE_TICKS } from '@/game/banana/phases';
import type { Piece, State } from '@/game/banana/state';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { PieceArt } from '../art/sheet';
import { useSnapshot } from '../hooks';
import { placeOf, sizeAt } from './places';

const EASE = {
  type: 'spring',
  bounce: 0.2,
  visualDuration: PHASE_TICKS.swapping / TICKS_PER_SECOND + 0.03,
} as const;

const Token = memo(function Token({ cell, colour, isSpecial }: Piece & { cell: Cell }): ReactElement {
  return (
    <motion.g
      initial={{ x: 0, y: 0, scale: 0.3 }}
      animate={{ ...placeOf(cell), scale: sizeAt(cell) / 7 }}
      transition={EASE}
    >
      {/* Evens out the box that scaling turns about. */}
      <circle r={5} fill="none" />
      <PieceArt colour={colour} isSpecial={isSpecial} size={7} />
    </motion.g>
  );
});

const selectPieces = ({ board, cleared }: State): (Piece & { cell: Cell })[] =>
  board
    .map((piece, cell) => ({ ...piece, cell }))
    .filter(({ cell }) => !cleared.includes(cell))
    .sort((a, b) => a.id - b.id);

export function Pieces(): ReactElement {
  return (
    <g>
      {useSnapshot(selectPieces).map((piece) => (
        <Token key={piece.id} {...piece} />
      ))}
    </g>
  );
}
