import { type ReactElement, useRef } from 'react';
import { between, secondsOf } from '@/components/stage/between-ticks';
import { Painter } from '@/components/stage/Painter';
import { type Brush, type Paint, WHITE } from '@/components/stage/sprite-art';
import { distance, type Point } from '@/game/engine/math';
import type { Caught } from '@/game/outbreak/commands';
import { isSeen } from '@/game/outbreak/forecast';
import { FIELD } from '@/game/outbreak/measures';
import { type Rehearsal, rehearse } from '@/game/outbreak/rehearsal';
import type { State } from '@/game/outbreak/state';
import { MARKS } from '../../elements/marks';
import { DANGER } from '../../elements/palette';
import type { Drawing } from '../art/drawing';
import { GOLD } from '../art/paints';
import { SIGNS } from '../art/pieces';
import { useField } from '../hooks';
import { selectLoad, tintOf } from './Projectile';

const GAP = 24;

function drawDots(
  brush: Brush,
  state: State,
  path: Point[],
  march: number,
  size: number,
  tint: number,
): void {
  let at = GAP + march;
  for (const [index, to] of path.entries()) {
    const from = path[index - 1] ?? to;
    const length = distance(from, to);
    // A step through a portal is no part of the line.
    if (length > FIELD.width / 2) continue;
    for (; at < length; at += GAP) {
      const y = from.y + ((to.y - from.y) * at) / length;
      if (isSeen(state, { y }))
        brush.draw(MARKS.dot, from.x + ((to.x - from.x) * at) / length, y, size, 0, size / 8, tint);
    }
    at -= length;
  }
}

/** Dots along the whole shot. It rings what would be taken, puts an arrow on what would fall, and crosses a wrong hit. */
export function AimLine(): ReactElement {
  const field = useField();
  const last = useRef<{ state: State; tick: number; shot: Rehearsal }>(undefined);

  const paint: Paint = (brush) => {
    const { state } = field;
    const { phase, ending, shotsLeft, tick } = state;
    if (phase !== 'playing' || ending || shotsLeft === 0) return;
    if (last.current?.state !== state || last.current.tick !== tick)
      last.current = { state, tick, shot: rehearse(state, field.controls.aimOf(state)) };
    const { paths, hits, stops, bond } = last.current.shot;
    const seconds = secondsOf(field);
    const seen = hits.filter((hit) => isSeen(state, hit) || hit.target === 'weak point');

    for (const path of paths)
      drawDots(
        brush,
        state,
        path,
        (60 * seconds) % GAP,
        seen.length > 0 ? 8 : 5.5,
        tintOf(selectLoad(state)),
      );
    for (const { x, y } of [...stops, ...(bond ? [bond] : [])].filter((each) => isSeen(state, each)))
      brush.draw(SIGNS.cross, x, y, 26, 0, 0.95, DANGER);

    const mark = (all: Caught[], art: Drawing, tint: number, bob: number = 0): void => {
      for (const { id, x, y, lastX, lastY } of state.molecules)
        if (all.some((each) => each.id === id) && isSeen(state, { y }))
          brush.draw(art, between(field, lastX, x), between(field, lastY, y) + bob, art.span, 0, 1, tint);
    };
    for (const hit of seen) {
      mark(hit.caught, SIGNS.taken, WHITE);
      mark(hit.cracked, SIGNS.cracked, WHITE);
      mark(hit.fallen, SIGNS.falls, GOLD, 1.5 * Math.sin(8 * seconds));
      const target = state.molecules.find(({ id }) => id === (hit.cracked[0] ?? hit.caught[0])?.id);
      const { x, y } = hit.target === 'molecule' && target ? target : hit;
      brush.draw(SIGNS.sight, x, y, 84, 45 + 60 * seconds, 1, WHITE);
    }
  };

  return <Painter paint={paint} />;
}
