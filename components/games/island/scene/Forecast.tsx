import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { clamp } from '@/game/engine/math';
import { at } from '@/game/island/at';
import { bestAttack, forecast } from '@/game/island/forecast';
import { pathOf } from '@/game/island/map/routes';
import type { Layout } from '../art/layout';
import { GREEN, INK } from '../art/palette';
import { useField, useSnapshot } from '../hooks';
import { selectTowns } from './Towns';

/** While cards are held, each town that they could attack says how that would go as the cards lie now. */
export function Forecast({
  layout: { map, field },
  leastText,
}: {
  layout: Layout;
  leastText: number;
}): ReactElement | null {
  const { state, controls } = useField();
  const { town: from, cards: ids } = useAtomValue(controls.selectionAtom);
  const towns = useSnapshot(selectTowns);
  if (from === null || ids.length === 0) return null;
  const { combat } = state.config;
  const cards = ids.flatMap((id) => at(towns, from).cards.filter((card) => card.id === id));
  const targets = towns.filter(
    ({ id, owner, cards: held, isBesieged }) =>
      owner !== controls.seat &&
      held.length > 0 &&
      !isBesieged &&
      pathOf(state.routes, from, id).every((each) => each === id || at(towns, each).owner === controls.seat),
  );
  const size = Math.max(3, 1.1 * leastText);
  return (
    <>
      {targets.map((town) => {
        const { attackers } = forecast(combat, cards, town);
        const [words, fill] =
          attackers > 0
            ? [`Win, ${attackers} left`, GREEN.light]
            : bestAttack(combat, cards, town).attackers > 0
              ? ['Reorder to win', '#ffd76a']
              : ['Lose', '#ffb0a8'];
        const half = size * (0.27 * words.length + 0.5);
        const { x, y } = at(map.towns, town.id);
        return (
          <g
            key={town.id}
            data-forecast={town.id}
            transform={`translate(${clamp(x, half, field.width - half)} ${y - 5.6})`}
          >
            <rect
              x={-half}
              y={-0.75 * size}
              width={2 * half}
              height={1.5 * size}
              rx={0.75 * size}
              fill={fill}
              stroke={INK}
              strokeWidth={0.35}
            />
            <text y={0.35 * size} fontSize={size} fill={INK} className="island-figure">
              {words}
            </text>
          </g>
        );
      })}
    </>
  );
}
