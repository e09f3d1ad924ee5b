import { type ReactElement, useRef, useState } from 'react';
import { Effects } from '@/components/stage/effects';
import { Painter } from '@/components/stage/Painter';
import { WHITE } from '@/components/stage/sprite-art';
import { useFrame } from '@/components/stage/use-frame';
import { FIELD } from '@/game/outbreak/measures';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { MARKS } from '../../elements/marks';
import { TINT } from '../../elements/palette';
import { isSunrise } from '../backdrop/Backdrop';
import { useField } from '../hooks';
import { sparks } from './particles';

const TINTS = Object.values(TINT);
const GAP_SECONDS = 0.45;

/** Over the city, once Earth is cured. */
export function Fireworks(): ReactElement {
  const field = useField();
  const [effects] = useState(() => new Effects());
  const clock = useRef({ seconds: 0, launched: 0 });
  useFrame((seconds) => {
    const { current } = clock;
    if (!isSunrise(field.state) || prefersReducedMotion() || (current.seconds += seconds) < GAP_SECONDS)
      return;
    current.seconds = 0;
    const place = { x: 90 + Math.random() * (FIELD.width - 180), y: 90 + Math.random() * 430 };
    const tint = TINTS[current.launched++ % TINTS.length] ?? WHITE;
    effects.emit(
      place,
      sparks(tint, 44, 5, { speed: [4, 5], life: [60, 75], size: [26, 38] }),
      sparks(WHITE, 20, 3, { sprite: MARKS.star, life: [50, 90] }),
    );
  });
  return <Painter paint={effects.paint} />;
}
