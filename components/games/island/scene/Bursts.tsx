import { type CSSProperties, type ReactElement, useRef, useState } from 'react';
import { clamp, type Point } from '@/game/engine/math';
import { at } from '@/game/island/at';
import { carriersIn } from '@/game/island/fights';
import { titleOf } from '@/game/island/map/format';

import { NEUTRAL } from '@/game/island/state';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import type { Layout } from '../art/layout';
import { Chip } from '../art/marks';
import { bannerOf, nameOf } from '../art/palette';
import { useField, useEvents } from '../hooks';
import { arenaOf } from './Fights';
import { Piece } from './Piece';

/** A fast replay would otherwise pile them up. */
const MOST = 20;

interface Burst {
  key: number;
  place: Point;
  /** The class that animates it. */
  motion: 'island-fallen' | 'island-ring' | 'island-news';
  way: number;
  art: ReactElement;
}

function Fallen({ seat, value }: { seat: number; value: number }): ReactElement {
  return (
    <>
      <Chip seat={seat} value={value} size={4.2} />
      <path d="M.4-2.8-.6-.8.7.4-.3 2.8" fill="none" stroke="#33261a" strokeWidth={0.35} />
    </>
  );
}

function Ring({ colour, radius }: { colour: string; radius: number }): ReactElement {
  return <circle r={radius} fill="none" stroke={colour} strokeWidth={1} />;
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
  const add = (place: Point, motion: Burst['motion'], art: ReactElement, way: number = 1): void => {
    const key = count.current++;
    setBursts((old) => [...old.slice(-MOST), { key, place, motion, way, art }]);
  };
  const { width, height } = layout.field;
  const announce = ({ x, y }: Point, side: number, text: string, size = 3.6): void => {
    const half = 0.3 * size * text.length;
    const place = { x: clamp(x, half, width - half), y: Math.max(size, y - 8.5) };
    add(place, 'island-news', <News seat={side} text={text} size={size} />);
  };

  useEvents((event) => {
    const {
      state,
      controls: { seat },
    } = field;
    if (event.type === 'clashed' || event.type === 'duelled') {
      const known = state.fights.map((fight) => {
        const [first] = carriersIn(state, fight);
        return [fight.id, first ? arenaOf(state, layout, first) : arenas.current.get(fight.id)] as const;
      });
      arenas.current = new Map(known.flatMap(([id, arena]) => (arena ? [[id, arena]] : [])));
    }
    const arena = event.type === 'duelled' && arenas.current.get(event.fight);
    if (arena && !prefersReducedMotion()) {
      add(arena, 'island-ring', <Ring colour="#ffe9a0" radius={6} />);
      const { value } = at(event.destroyed, 0);
      for (const loser of event.sides.filter((side) => side !== event.winner))
        add(
          arena,
          'island-fallen',
          <Fallen seat={loser} value={value} />,
          loser === Math.min(...event.sides) ? -1 : 1,
        );
    }
    if (event.type === 'discarded' && event.seat === seat)
      announce(at(layout.map.towns, event.town), seat, `Full: ${event.cards.length} discarded`);
    if (event.type === 'eliminated' && event.seat !== seat)
      announce({ x: width / 2, y: height / 2 }, event.seat, `${nameOf(state, event.seat)} is out`, 8);
    if (event.type === 'mended') announce(at(layout.map.towns, event.town), NEUTRAL, 'The walls hold');
    if (event.type !== 'took') return;
    const town = at(layout.map.towns, event.town);
    if (!prefersReducedMotion())
      add(town, 'island-ring', <Ring colour={bannerOf(event.seat).colour} radius={14} />);
    if (event.hasRegion) announce(town, event.seat, `${titleOf(at(layout.map.regions, town.region))} +1`);
  });

  return (
    <>
      {bursts.map(({ key, place, motion, way, art }) => (
        <div
          key={key}
          className="contents"
          onAnimationEnd={() => setBursts((old) => old.filter((burst) => burst.key !== key))}
        >
          <Piece place={place} className={motion} style={{ '--way': way } as CSSProperties}>
            {art}
          </Piece>
        </div>
      ))}
    </>
  );
}
