import { dequal } from 'dequal/lite';
import { memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import { at } from '@/game/island/at';
import type { IslandMap } from '@/game/island/map/format';
import type { Card, State } from '@/game/island/state';
import { speedOf } from '@/game/island/travelling';

import { store } from '@/lib/client/store';
import { Chip, Seal, Stamp } from '../art/marks';
import { bannerOf } from '../art/palette';
import { SPRITES } from '../art/sheet';
import { useField, useSnapshot } from '../hooks';
import { Piece, translationTo } from './Piece';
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

const Wagon = memo(function Wagon({
  id,
  owner,
  cards,
  strength,
  from,
  to,
  map,
}: Moving & { map: IslandMap }): ReactElement {
  const field = useField();
  const piece = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { state, blend } = field;
      const carrier = state.carriers.find((each) => each.id === id);
      if (!carrier || !piece.current) return;
      piece.current.style.translate = translationTo(
        placeOf(state, map, carrier, (1 - blend) * speedOf(state, owner)),
      );
    };
    follow();
    return store.sub(field.liveAtom, follow);
  }, [field, map, id, owner]);
  const { colour } = bannerOf(owner);
  const [start, end] = [at(map.towns, from), at(map.towns, to)];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <Piece ref={piece}>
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
    </Piece>
  );
}, dequal);

export function Carriers({ map }: { map: IslandMap }): ReactElement {
  const moving = useSnapshot(selectMoving);
  return (
    <>
      {moving.map((carrier) => (
        <Wagon key={carrier.id} {...carrier} map={map} />
      ))}
    </>
  );
}
