import { motion, useMotionValue } from 'framer-motion';
import { type ReactElement, useLayoutEffect } from 'react';
import { at } from '@/game/island/at';
import type { IslandMap } from '@/game/island/map/format';
import type { Card, State } from '@/game/island/state';
import { speedOf } from '@/game/island/travelling';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { store } from '@/lib/client/store';
import { Chip, Seal, Stamp } from '../art/marks';
import { bannerOf } from '../art/palette';
import { SPRITES } from '../art/sheet';
import { useField, useSnapshot } from '../hooks';
import { placeOf, strengthOf } from './places';

interface Moving {
  id: number;
  owner: number;
  cards: Card[];
  strength: number;
  to: number;
}

const selectMoving = ({ carriers, config }: State): Moving[] =>
  carriers
    .filter(({ fight }) => fight === null)
    .map(({ id, owner, cards, to }) => ({
      id,
      owner,
      cards,
      to,
      strength: strengthOf(config.combat, cards),
    }));

function Wagon({ id, owner, cards, strength, to, map }: Moving & { map: IslandMap }): ReactElement {
  const field = useField();
  const x = useMotionValue(0);
  const y = useMotionValue(0);
  const rotate = useMotionValue(0);

  useLayoutEffect(() => {
    const rocking = prefersReducedMotion() ? 0 : 3;
    const follow = (): void => {
      const { state, blend } = field;
      const carrier = state.carriers.find((each) => each.id === id);
      if (!carrier) return;
      const place = placeOf(state, map, carrier, (1 - blend) * speedOf(state, owner));
      x.set(place.x);
      y.set(place.y);
      rotate.set(rocking * Math.sin(state.tick / 5));
    };
    follow();
    return store.sub(field.liveAtom, follow);
  }, [field, map, id, owner, x, y, rotate]);

  const { colour } = bannerOf(owner);
  const end = at(map.towns, to);
  return (
    <>
      <motion.line x1={x} y1={y} x2={end.x} y2={end.y} stroke={colour} strokeWidth={0.7} opacity={0.55} />
      <motion.g style={{ x, y }}>
        <motion.g style={{ rotate }}>
          <Stamp sprite={SPRITES.wagon} y={-1} size={7} color={colour} />
        </motion.g>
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
      </motion.g>
    </>
  );
}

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
