import { dequal } from 'dequal/lite';
import { memo, type ReactElement } from 'react';
import { at } from '@/game/island/at';
import type { IslandMap } from '@/game/island/map/format';
import type { Card, State } from '@/game/island/state';
import { Chip, Seal, Stamp } from '../art/marks';
import { bannerOf } from '../art/palette';
import { SPRITES } from '../art/sheet';
import { useField, useLive, useSnapshot } from '../hooks';
import { Piece } from './Piece';
import { placeOf, strengthOf } from './places';

interface Moving {
  id: number;
  owner: number;
  cards: Card[];
  strength: number;
  from: number;
  to: number;
}

const selectMoving = ({ carriers, config }: State): Moving[] =>
  carriers
    .filter(({ fight }) => fight === null)
    .map(({ id, owner, cards, from, to }) => ({
      id,
      from,
      owner,
      cards,
      to,
      strength: strengthOf(config.combat, cards),
    }));

/** Wagons are placed this often, and glide in between. To place them on each frame has the browser redo all its layers. */
const STRIDE_TICKS = 12;
const selectStride = ({ tick }: State): { stride: number } => ({ stride: Math.floor(tick / STRIDE_TICKS) });

const Wagon = memo(function Wagon({
  owner,
  cards,
  strength,
  from,
  to,
  map,
}: Moving & { map: IslandMap }): ReactElement {
  const { colour } = bannerOf(owner);
  const [start, end] = [at(map.towns, from), at(map.towns, to)];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <>
      <path
        d="M4.4-1.5 7 0 4.4 1.5Z"
        transform={`rotate(${degrees})`}
        fill={colour}
        stroke="#fff"
        strokeWidth={0.25}
      />
      <Stamp sprite={SPRITES.wagon} y={-1} size={7} color={colour} />
      <Seal seat={owner} y={-2} size={3.6} figure={strength} />
      {cards.map(({ id: key, value }, index) => (
        <Chip
          key={key}
          seat={owner}
          value={value}
          x={(index - (cards.length - 1) / 2) * 2.3}
          y={-6}
          size={2.5}
        />
      ))}
    </>
  );
}, dequal);

export function Carriers({ map }: { map: IslandMap }): ReactElement {
  const { state } = useField();
  const moving = useSnapshot(selectMoving);
  useLive(selectStride);
  return (
    <>
      {moving.map((shown) => {
        const carrier = state.carriers.find(({ id }) => id === shown.id);
        return (
          carrier && (
            <Piece key={shown.id} place={placeOf(state, map, carrier)} className="island-wagon">
              <Wagon {...shown} map={map} />
            </Piece>
          )
        );
      })}
    </>
  );
}
