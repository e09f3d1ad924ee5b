import { useAnimate } from 'framer-motion/mini';
import { type ReactElement, useEffect, useRef } from 'react';
import { useEvents } from '@/components/shell/field';
import { SPRING } from '@/components/shell/hud/HudButton';
import { Art } from '@/components/stage/ArtSheet';
import type { SpriteArt } from '@/components/stage/sprite-art';
import type { Tagged } from '@/game/engine/definition';
import type { Point } from '@/game/engine/math';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';

interface Props {
  art: SpriteArt;
  count: number;
  className: string;
  /** If this event puts it on the gun: where the gun's muzzle is, as shares of the field's width and height. */
  flightOf(event: Tagged): Point | false;
}

/** A shield or a powerup on its button. It pops when one is gained, and flies to the gun when one is used. */
export function ToolIcon({ art, count, className, flightOf }: Props): ReactElement {
  const [scope, animate] = useAnimate<HTMLSpanElement>();
  const last = useRef(count);
  useEffect(() => {
    const isGained = count > last.current;
    last.current = count;
    if (isGained && !prefersReducedMotion())
      animate(scope.current, { scale: [1.9, 1], rotate: ['-25deg', '0deg'] }, SPRING);
  }, [count, animate, scope]);

  useEvents((event) => {
    const muzzle = flightOf(event);
    if (!muzzle || prefersReducedMotion()) return;
    let around = scope.current.parentElement;
    while (around && !around.querySelector('[data-stage]')) around = around.parentElement;
    const field = around?.querySelector('[data-stage]')?.getBoundingClientRect();
    if (!field) return;
    const from = scope.current.getBoundingClientRect();
    const flyer = scope.current.cloneNode(true) as HTMLElement;
    flyer.className = 'pointer-events-none fixed z-30';
    flyer.ariaHidden = 'true';
    Object.assign(flyer.style, {
      left: `${from.x}px`,
      top: `${from.y}px`,
      width: `${from.width}px`,
      height: `${from.height}px`,
    });
    document.body.append(flyer);
    const x = field.x + muzzle.x * field.width - from.x - from.width / 2;
    const y = field.y + muzzle.y * field.height - from.y - from.height / 2;
    const flight = {
      translate: ['0px 0px', `${x / 2}px ${Math.min(0, y) - 50}px`, `${x}px ${y}px`],
      scale: [1, 1.5, 0.6],
      opacity: [1, 1, 0.6],
    };
    animate(flyer, flight, { duration: 0.32, ease: 'easeInOut' });
    setTimeout(() => flyer.remove(), 320);
  });

  return (
    <span ref={scope} className={`relative shrink-0 ${className}`}>
      <Art sprite={art} className="size-full" />
    </span>
  );
}
