import { motion } from 'framer-motion';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { clamp, type Point } from '@/game/engine/math';
import { at } from '@/game/island/at';
import { carriersIn } from '@/game/island/fights';
import { titleOf } from '@/game/island/map/format';
import { HUMAN } from '@/game/island/state';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import type { Layout } from '../art/layout';
import { Chip } from '../art/marks';
import { bannerOf } from '../art/palette';
import { useField, useEvents } from '../hooks';
import { arenaOf } from './Fights';

/** A fast replay would otherwise pile them up. */
const MOST = 10;

interface Burst extends Point {
  key: number;
  seconds: number;
  art: ReactNode;
}

function Fallen({ seat, value, way }: { seat: number; value: number; way: number }): ReactElement {
  return (
    <motion.g
      initial={{ x: way * 2.5 }}
      animate={{ x: way * 9, y: [0, -6, 3], rotate: way * 110 }}
      transition={{ duration: 0.6, ease: 'easeOut' }}
    >
      <Chip seat={seat} value={value} size={4.2} />
      <path d="M.4-2.8-.6-.8.7.4-.3 2.8" fill="none" stroke="#33261a" strokeWidth={0.35} />
    </motion.g>
  );
}

function Ring({ colour, radius }: { colour: string; radius: number }): ReactElement {
  return (
    <motion.circle
      initial={{ r: 1, strokeWidth: 2 }}
      animate={{ r: radius, strokeWidth: 0 }}
      transition={{ duration: 0.6, ease: 'easeOut' }}
      fill="none"
      stroke={colour}
    />
  );
}

function News({ seat, text, size }: { seat: number; text: string; size: number }): ReactElement {
  return (
    <text
      fontSize={size}
      fill="#fff"
      stroke={bannerOf(seat).colour}
      strokeWidth={size / 3}
      strokeLinejoin="round"
      paintOrder="stroke"
      className="island-figure"
    >
      {text}
    </text>
  );
}

/** Short-lived effects: beaten cards, the ring of a town that falls, and news of regions, discards and defeats. */
export function Bursts({ layout }: { layout: Layout }): ReactElement {
  const field = useField();
  const [bursts, setBursts] = useState<Burst[]>([]);
  const count = useRef(0);
  /** Kept from each fight's start, since its last duel may leave no carrier to place it by. */
  const arenas = useRef(new Map<number, Point>());
  const add = ({ x, y }: Point, seconds: number, art: ReactNode): void => {
    const key = count.current++;
    setBursts((old) => [...old.slice(-MOST), { key, x, y, seconds, art }]);
  };
  const { width, height } = layout.field;
  const announce = ({ x, y }: Point, side: number, text: string, size = 3.6): void => {
    const half = 0.3 * size * text.length;
    const place = { x: clamp(x, half, width - half), y: Math.max(size, y - 8.5) };
    add(place, 2.6, <News seat={side} text={text} size={size} />);
  };

  useEvents((event) => {
    const { state } = field;
    if (event.type === 'clashed' || event.type === 'duelled') {
      const known = state.fights.map((fight) => {
        const [first] = carriersIn(state, fight);
        return [fight.id, first ? arenaOf(state, layout, first) : arenas.current.get(fight.id)] as const;
      });
      arenas.current = new Map(known.flatMap(([id, arena]) => (arena ? [[id, arena]] : [])));
    }
    const arena = event.type === 'duelled' && arenas.current.get(event.fight);
    if (arena && !prefersReducedMotion()) {
      const losers = event.sides.filter((side) => side !== event.winner);
      const fallen = losers.map((loser) => (
        <Fallen
          key={loser}
          seat={loser}
          value={at(event.destroyed, 0).value}
          way={loser === Math.min(...event.sides) ? -1 : 1}
        />
      ));
      add(arena, 0.6, [<Ring key="ring" colour="#ffe9a0" radius={6} />, ...fallen]);
    }
    if (event.type === 'discarded' && event.seat === HUMAN)
      announce(at(layout.map.towns, event.town), HUMAN, `Full: ${event.cards.length} discarded`);
    if (event.type === 'eliminated' && event.seat !== HUMAN)
      announce({ x: width / 2, y: height / 2 }, event.seat, `${bannerOf(event.seat).name} is out`, 8);
    if (event.type !== 'took') return;
    const town = at(layout.map.towns, event.town);
    if (!prefersReducedMotion()) add(town, 0.6, <Ring colour={bannerOf(event.seat).colour} radius={14} />);
    if (event.hasRegion) announce(town, event.seat, `${titleOf(at(layout.map.regions, town.region))} +1`);
  });

  return (
    <>
      {bursts.map(({ key, x, y, seconds, art }) => (
        <motion.g
          key={key}
          transform={`translate(${x} ${y})`}
          initial={{ opacity: 1 }}
          animate={{ opacity: 0 }}
          transition={{ delay: seconds - 0.3, duration: 0.3 }}
          onAnimationComplete={() => setBursts((old) => old.filter((burst) => burst.key !== key))}
        >
          {art}
        </motion.g>
      ))}
    </>
  );
}
