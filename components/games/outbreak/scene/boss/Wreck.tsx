import { type ReactElement, type ReactNode, use, useRef, useState } from 'react';
import { OverlayContext } from '@/components/stage/overlay';
import { Sprite } from '@/components/stage/Sprite';
import { useFrame, useMotion } from '@/components/stage/use-frame';
import type { Boss } from '@/game/outbreak/state';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { MARKS } from '../../../elements/marks';
import { GOLD } from '../../art/paints';

/** Its parts blow up one by one until its body does, and that blast then fades. */
export const DEATH_SECONDS = { parts: 1.6, blast: 1.1 } as const;
const FLASH_SECONDS = 0.5;

interface BlastProps {
  place: { x: number; y: number };
  size: number;
  /** From 0 to 1 while it lasts. */
  shareOf(): number;
}

function Blast({ place: { x, y }, size, shareOf }: BlastProps): ReactElement {
  const swelling = useMotion((pose) => {
    const share = shareOf();
    pose.scale = 0.3 + 0.7 * Math.max(0, share * (2 - share));
    pose.alpha = share <= 0 || share >= 1 ? 0 : 1 - share * share;
  });
  return (
    <Sprite ref={swelling} x={x} y={y} alpha={0}>
      <Sprite art={MARKS.fire} size={size} />
      <Sprite art={MARKS.shock} size={1.2 * size} tint={GOLD} />
    </Sprite>
  );
}

/** A beaten ship, which shudders and sinks as it blows up. Where motion is reduced, it only fades. */
export function Wreck({ boss: { parts }, children }: { boss: Boss; children: ReactNode }): ReactElement {
  const overlay = use(OverlayContext);
  const [isCalm] = useState(prefersReducedMotion);
  const seconds = useRef(0);

  useFrame((passed) => {
    const wasWhole = seconds.current < DEATH_SECONDS.parts;
    seconds.current += passed;
    if (wasWhole && seconds.current >= DEATH_SECONDS.parts) overlay?.shake(16);
  });
  const sinking = useMotion((pose) => {
    const share = Math.min(1, seconds.current / DEATH_SECONDS.parts);
    pose.x = isCalm ? 0 : 7 * share * Math.sin(55 * seconds.current);
    pose.y = isCalm ? 0 : 90 * share * share;
  });
  const fading = useMotion((pose) => {
    const share = seconds.current / DEATH_SECONDS.parts;
    pose.alpha = isCalm ? Math.max(0, 1 - share) : Number(share < 1.05);
  });

  return (
    <Sprite ref={sinking}>
      <Sprite ref={fading}>{children}</Sprite>
      {!isCalm &&
        parts.map((part, index) => (
          <Blast
            key={part.id}
            place={part}
            size={index === 0 ? 760 : 230}
            shareOf={() =>
              (seconds.current - DEATH_SECONDS.parts * (1 - index / parts.length)) /
              (index === 0 ? DEATH_SECONDS.blast : FLASH_SECONDS)
            }
          />
        ))}
    </Sprite>
  );
}
