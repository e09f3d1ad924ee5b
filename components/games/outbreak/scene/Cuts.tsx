import { type ReactElement, use, useRef } from 'react';
import { OverlayContext } from '@/components/stage/overlay';
import { Painter } from '@/components/stage/Painter';
import { type Paint, WHITE } from '@/components/stage/sprite-art';
import { withCommas } from '@/game/engine/math';
import type { Hit } from '@/game/outbreak/commands';
import { GOOD_CUT } from '@/game/outbreak/hits';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { TINT } from '../../elements/palette';
import { GOLD } from '../art/paints';
import { useEvents, useField } from '../hooks';
import { Cut } from './cut';

/** In a replay at speed, the oldest make way. */
const MOST_CUTS = 8;
const COUNT_MS = 1700;

/** Shows each catch, with its count and its points. The last of a board is slowed, and seen from closer. */
export function Cuts(): ReactElement {
  const field = useField();
  const overlay = use(OverlayContext);
  const cuts = useRef<{ cut: Cut; counter?: HTMLElement }[]>([]);
  const add = (cut: Cut, counter?: HTMLElement): void =>
    void (cuts.current = [...cuts.current.slice(-MOST_CUTS), { cut, counter }]);

  function showHit(hit: Hit): void {
    const { caught, fallen, points, isBanked, isLast, x, y } = hit;
    const size = caught.length + fallen.length;
    const isGood = fallen.length >= GOOD_CUT;
    const tint = isBanked || isGood ? GOLD : TINT[caught[0]?.element ?? field.state.boss?.element ?? 'alpha'];
    const life = isLast ? 1.4 * COUNT_MS : isGood ? COUNT_MS : undefined;
    const counter = isGood
      ? overlay?.float('', { x, y: y + 50 }, WHITE, 3 + Math.min(size, 40) / 14, life)
      : undefined;
    add(new Cut(hit, caught, fallen, prefersReducedMotion() ? 'calm' : isLast ? 'slow' : 'usual'), counter);
    const words = `${isBanked ? 'Bank ' : ''}+${withCommas(points)}`;
    if (points > 0) overlay?.float(words, { x, y: isGood ? y + 85 : y }, tint, isGood ? 1.9 : 1.3, life);
    if (isLast) overlay?.zoom(hit);
    else if (size >= GOOD_CUT || hit.target !== 'molecule') overlay?.shake(2 + Math.min(size, 24) / 4);
  }

  useEvents((event) => {
    if (event.type === 'hit') showHit(event);
    if (event.type === 'crumbled' && event.fallen[0]) add(new Cut(event.fallen[0], [], event.fallen, 'calm'));
  });

  const paint: Paint = (brush, seconds) => {
    for (const { cut, counter } of cuts.current) {
      cut.paint(brush, seconds);
      if (counter && counter.textContent !== String(cut.count)) counter.replaceChildren(String(cut.count));
    }
    cuts.current = cuts.current.filter(({ cut }) => !cut.isOver);
  };

  return <Painter paint={paint} />;
}
