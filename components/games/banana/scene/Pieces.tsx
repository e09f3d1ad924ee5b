import { memo, type ReactElement } from 'react';
import { type Cell, spokeOf, SPOKES } from '@/game/banana/board';
import type { Piece, State } from '@/game/banana/state';
import { PieceArt } from '../art/sheet';
import { useSnapshot } from '../hooks';
import { BOX, placeOf, sizeAt, translationTo } from './places';

const Token = memo(function Token({ cell, colour, isSpecial, tool }: Piece & { cell: Cell }): ReactElement {
  const transform = `${translationTo(placeOf(cell))} scale(${sizeAt(cell) / 7})`;
  return (
    <div className="banana-piece" style={{ transform }}>
      <svg viewBox={`${-BOX / 2} ${-BOX / 2} ${BOX} ${BOX}`}>
        <PieceArt
          colour={colour}
          isSpecial={isSpecial}
          tool={tool}
          degrees={tool && (360 * spokeOf(cell)) / SPOKES}
          size={7}
        />
      </svg>
    </div>
  );
});

const selectPieces = ({ board, cleared }: State): (Piece & { cell: Cell })[] =>
  board
    .map((piece, cell) => ({ ...piece, cell }))
    .filter(({ cell }) => !cleared.includes(cell))
    .sort((a, b) => a.id - b.id);

/** Each is a box of its own that a transition moves, so that the browser paints it once. */
export function Pieces(): ReactElement[] {
  return useSnapshot(selectPieces).map((piece) => <Token key={piece.id} {...piece} />);
}
