import { memo, type ReactElement } from 'react';
import { type Cell, CELLS, isOpen, openPaths, RING_PATHS, spokeOf, SPOKES } from '@/game/banana/board';
import { INK } from '../art/sheet';
import { moveTo, placeOf, polar, signPlaceOf, sizeAt, traceOf } from './places';

/** The iron plate with its paths, under the pieces. */
export const Wheel = memo(function Wheel({ gaps }: { gaps: readonly Cell[] }): ReactElement {
  const paths = openPaths(gaps).map(traceOf).join('');
  const spokes = CELLS.slice(0, SPOKES);
  return (
    <g fill="none" strokeLinecap="round">
      <circle r={50.4} cy={1} fill="#000" opacity={0.5} />
      <circle r={49.5} fill="url(#banana-plate)" stroke="url(#banana-iron)" strokeWidth={1.6} />
      <path d={paths} stroke={INK} strokeWidth={1.9} />
      <path d={paths} stroke="#9a6238" strokeWidth={0.9} />
      {CELLS.map((cell) => (
        <circle key={cell} transform={moveTo(placeOf(cell))} r={0.36 * sizeAt(cell)} fill={INK} />
      ))}
      {RING_PATHS.filter((path) => !isOpen(path, gaps)).map((path) => (
        <path
          key={path[0]}
          transform={`${moveTo(signPlaceOf(path))} rotate(${30 * spokeOf(path[0]) + 15})`}
          d="M.4-3l-1 1.6 1.2 1.4-1.2 1.4 1 1.6"
          stroke="#e8dcd2"
          strokeWidth={0.7}
          strokeLinejoin="round"
        />
      ))}
      {spokes.map((spoke) => (
        <circle key={spoke} transform={moveTo(polar(4.42, spoke + 0.5))} r={0.6} fill="#8b8792" />
      ))}
      <circle r={8.6} fill="#4a1405" stroke="url(#banana-iron)" strokeWidth={1.6} />
      <circle r={10.5} fill="url(#banana-glow)" />
      {spokes.map((spoke) => (
        <path
          key={spoke}
          transform={`rotate(${30 * spoke + 15})`}
          d="M0-4.5v-3.6"
          stroke={INK}
          strokeWidth={0.9}
        />
      ))}
    </g>
  );
});
