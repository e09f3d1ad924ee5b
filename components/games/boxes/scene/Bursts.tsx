import { type ReactElement, use, useRef, useState } from 'react';
import { Effects } from '@/components/stage/effects';
import { OverlayContext } from '@/components/stage/overlay';
import { burst, type EmitterSettings } from '@/components/stage/particles';
import { type Paint, WHITE } from '@/components/stage/sprite-art';
import { Painter } from '@/components/stage/Painter';
import { BASE_SIZE } from '@/game/boxes/bases';
import { SEAT_NAMES } from '@/game/boxes/measures';
import { salaryOf } from '@/game/boxes/salary';
import { humansOf } from '@/game/boxes/statistics';
import { distance, type Point } from '@/game/engine/math';
import { MONEY_TINT, SEAT_TINTS } from '../art/palette';
import { MARKS } from '../art/sprites';
import { useField, useEvents } from '../hooks';
import type { Orientation } from './orientation';

const TRAIL_SECONDS = 1.6;
const TRAIL_GAP = 18;

interface Trail {
  from: Point;
  to: Point;
  tint: number;
  age: number;
}

/** Labels go above a base, since they are hard to read on their own colour. */
const above = ({ x, y }: Point): Point => ({ x, y: y - BASE_SIZE });

const chips = (tint: number, total: number, power: number): EmitterSettings =>
  burst(MARKS.chip, tint, {
    total,
    size: [3, 5 + power],
    growth: 0.5,
    life: [24, 40],
    speed: [0.5, 1.6 * power],
  });
const ring = (tint: number, from: number, to: number, life: number): EmitterSettings =>
  burst(MARKS.ring, tint, { size: [from, from], growth: to / from, life: [life, life] });

/** What events look like. */
export function Bursts({ orientation: { turn } }: { orientation: Orientation }): ReactElement {
  const field = useField();
  const overlay = use(OverlayContext);
  const [effects] = useState(() => new Effects());
  const trails = useRef<Trail[]>([]);
  const shownAt = useRef(new Map<string, number>());

  useEvents((event) => {
    const { state } = field;
    /** A computer's burst of boxes, or its teleport, is many events that are shown as one. */
    const isFirst = (who: number): boolean => {
      const key = `${event.type} ${who}`;
      const isNew = shownAt.current.get(key) !== state.tick;
      shownAt.current.set(key, state.tick);
      return isNew;
    };
    switch (event.type) {
      case 'bought':
        if (isFirst(event.seat))
          effects.emit(turn(event), ring(SEAT_TINTS[event.seat], 12, event.isHuman ? 36 : 100, 20));
        return;
      case 'killed':
        return effects.emit(
          turn(event),
          event.kind === 'wall' ? chips(SEAT_TINTS[event.seat], 14, 2) : chips(SEAT_TINTS[event.seat], 6, 1),
        );
      case 'captured':
        if (state.bases.length < 48)
          overlay?.float(`${SEAT_NAMES[event.seat]} captures`, above(turn(event)), SEAT_TINTS[event.seat]);
        return effects.emit(turn(event), ring(SEAT_TINTS[event.seat], 50, 140, 40));
      case 'teleported': {
        const from = turn(event.from);
        const to = turn(event.to);
        const tint = SEAT_TINTS[event.seat];
        trails.current.push({ from, to, tint, age: 0 });
        effects.emit(from, ring(tint, 160, 10, 45));
        effects.emit(to, ring(tint, 280, 70, 80), ring(WHITE, 180, 60, 60));
        if (isFirst(event.seat)) overlay?.float(`${SEAT_NAMES[event.seat]} teleports`, above(to), tint);
        return;
      }
      case 'paid':
        for (const { seat: paid, cursor, isOut } of humansOf(state))
          if (!isOut) overlay?.float(`+$${salaryOf(state, paid)}`, turn(cursor), MONEY_TINT);
        return;
      case 'eliminated':
        overlay?.shake(4);
        return overlay?.float(
          `${SEAT_NAMES[event.seat]} is out`,
          turn(state.players[event.seat].cursor),
          SEAT_TINTS[event.seat],
        );
      case 'erased':
      case 'crumbled':
        return effects.emit(turn(event), chips(WHITE, event.type === 'erased' ? 8 : 24, 3));
    }
  });

  const paint: Paint = (brush, seconds) => {
    trails.current = trails.current.filter((trail) => (trail.age += seconds) < TRAIL_SECONDS);
    for (const { from, to, tint, age } of trails.current) {
      const dx = to.x - from.x;
      const dy = to.y - from.y;
      const length = distance(from, to);
      const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
      // It draws in toward where the army lands.
      for (let along = (length * age * age) / TRAIL_SECONDS ** 2; along < length; along += 2 * TRAIL_GAP)
        brush.draw(
          MARKS.shot,
          from.x + (dx * along) / length,
          from.y + (dy * along) / length,
          2 * TRAIL_GAP,
          angle,
          0.9,
          tint,
        );
    }
    effects.paint(brush, seconds);
  };
  return <Painter paint={paint} />;
}
