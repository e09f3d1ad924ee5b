import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { at } from '@/game/island/at';
import type { IslandMap } from '@/game/island/map/format';
import { pathOf } from '@/game/island/map/routes';

import { GREEN, INK } from '../art/palette';
import { useField, useSnapshot } from '../hooks';
import { selectTowns } from './Towns';

/** The way that the selection would take, faint beyond the first town that would stop it, and where it can go. */
export function Aim({ map }: { map: IslandMap }): ReactElement {
  const { state } = useField();
  const { controls } = useField();
  const { town: from, cards } = useAtomValue(controls.selectionAtom);
  const aim = useAtomValue(controls.aimAtom);
  const towns = useSnapshot(selectTowns);

  const path =
    from !== null && aim !== null && cards.length > 0 ? [from, ...pathOf(state.routes, from, aim)] : [];
  const stop = path.findIndex((id) => at(towns, id).owner !== controls.seat);
  const pointsOf = (ids: number[]): string =>
    ids.map((id) => `${at(map.towns, id).x},${at(map.towns, id).y}`).join(' ');
  const sure = pointsOf(stop < 0 ? path : path.slice(0, stop + 1));
  const lit = towns.filter(({ id, owner, cards: held, isBesieged }) =>
    from === null
      ? cards.length > 0 && owner === controls.seat && !isBesieged && held.length < state.config.townLimit
      : id === from,
  );
  const aimed = aim === null ? undefined : at(map.towns, aim);

  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      {lit.map(({ id }) => (
        <circle
          key={id}
          cx={at(map.towns, id).x}
          cy={at(map.towns, id).y}
          r={8.4}
          fill={GREEN.light}
          fillOpacity={0.65}
          stroke={GREEN.dark}
          strokeWidth={0.5}
        />
      ))}
      {path.length > 1 && (
        <g data-path={path.join()}>
          <polyline points={pointsOf(path)} stroke={GREEN.dark} strokeWidth={1.3} strokeDasharray="0.1 2.2" />
          <polyline points={sure} stroke={GREEN.dark} strokeWidth={2.4} />
          <polyline points={sure} stroke={GREEN.light} strokeWidth={1.3} />
        </g>
      )}
      {aimed && (
        <g transform={`translate(${aimed.x} ${aimed.y})`} strokeDasharray="9 5.45" strokeDashoffset={-2.7}>
          <circle r={9.2} stroke={INK} strokeWidth={1.2} />
          <circle r={9.2} stroke="#fff" strokeWidth={0.6} />
        </g>
      )}
    </g>
  );
}
