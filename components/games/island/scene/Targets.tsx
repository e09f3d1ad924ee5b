import type { ReactElement } from 'react';
import { at } from '@/game/island/at';
import type { IslandMap } from '@/game/island/map/format';
import type { State } from '@/game/island/state';
import { townName } from '@/game/island/towns';
import { store } from '@/lib/client/store';
import { nameOf } from '../art/palette';
import { type Grip, useGrip } from '../controls/use-grip';
import { useField, useSnapshot } from '../hooks';
import { selectTowns, type TownView } from './Towns';

function describe(state: State, seat: number, { id, owner, isFort, cards, isBesieged }: TownView): string {
  if (owner === null && cards.length === 0) return 'unowned';
  const holder = owner === null ? 'nobody’s' : owner === seat ? 'yours' : `${nameOf(state, owner)}’s`;
  const kind = isFort && !state.map.homes.includes(id) ? 'a fort, ' : '';
  return `${kind}${holder}, ${cards.map(({ value }) => value).join(' ') || 'empty'}${isBesieged ? ', under attack' : ''}`;
}

/** An unseen button over each town. Keys reach towns by the cursor, so these are left out of the tab order. */
export function Targets({ map }: { map: IslandMap }): ReactElement {
  const field = useField();
  const controls = useField().controls;
  const onPress = useGrip();
  const towns = useSnapshot(selectTowns);
  const gripOf = (town: number): Grip => ({
    tap: () => controls.tapTown(field.state, town),
    lift() {
      if (at(field.state.towns, town).owner !== controls.seat) return false;
      if (controls.selection.town !== town || controls.selection.cards.length === 0)
        controls.selectAll(field.state, town);
      return controls.selection.cards.length > 0;
    },
  });
  return (
    <g fill="transparent">
      <rect x={-200} y={-200} width={600} height={600} onPointerDown={() => controls.clear()} />
      {towns.map((town) => (
        <circle
          key={town.id}
          role="button"
          aria-label={`${townName({ map }, town.id)}: ${describe(field.state, controls.seat, town)}`}
          data-town={town.id}
          cx={at(map.towns, town.id).x}
          cy={at(map.towns, town.id).y}
          r={10}
          className="cursor-pointer"
          onPointerDown={(event) => onPress(event, gripOf(town.id))}
          onPointerEnter={({ pointerType }) =>
            pointerType === 'mouse' && store.set(controls.aimAtom, town.id)
          }
          onPointerLeave={() => store.set(controls.aimAtom, null)}
          // A click that no pointer made comes from a screen reader.
          onClick={({ detail }) => detail === 0 && controls.tapTown(field.state, town.id)}
        />
      ))}
    </g>
  );
}
