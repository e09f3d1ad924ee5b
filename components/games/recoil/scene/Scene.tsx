import { type ReactElement, type ReactNode, use, useMemo, useRef, useState } from 'react';
import { Effects } from '@/components/stage/effects';
import { OverlayContext } from '@/components/stage/overlay';
import { burst, type EmitterSettings } from '@/components/stage/particles';
import { type Paint, type Size, WHITE } from '@/components/stage/sprite-art';
import { Painter } from '@/components/stage/Painter';
import { Stage } from '@/components/stage/Stage';
import { useSize } from '@/components/stage/use-size';
import { distance, type Point } from '@/game/engine/math';
import { WEAPONS } from '@/game/recoil/weapons';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { ENEMY_TINT, MARKS, sheet, SHIP_TINT, WEAPON_TINT } from '../art';
import { useField, useEvents } from '../hooks';
import { paintEnemies, paintShip, paintShots } from './actors';
import { paintArena, paintMinimap, type Ripple, RIPPLE_TICKS } from './arena';
import { viewOf } from './camera';

/** Every window sees the same area of the world, whatever its shape. */
const AREA = 600_000;
/** In a small frame the camera comes closer, so that nothing shrinks under this many pixels to a unit. */
const LEAST_SCALE = 0.72;

/** A score floats only where no other has lately, since a heap of them cannot be read. */
const FLOAT = { ticks: 40, room: 50 };

const sparks = (tint: number, total: number, power: number): EmitterSettings =>
  burst(MARKS.streak, tint, {
    total,
    size: [8, 18],
    growth: 0.3,
    life: [16, 20 + 14 * power],
    speed: [power, 5 * power],
  });
const shock = (tint: number, radius: number): EmitterSettings =>
  burst(MARKS.ring, tint, { size: [radius / 2, radius / 2], growth: 4, life: [20, 20] });

function World({ bounds, hasMap }: { bounds: Size; hasMap: boolean }): ReactElement {
  const field = useField();
  const overlay = use(OverlayContext);
  const [effects] = useState(() => new Effects());
  const ripples = useRef<Ripple[]>([]);
  const floats = useRef<(Point & { at: number })[]>([]);

  useEvents((event) => {
    if (event.type === 'refused') return;
    const { ship, tick } = field.state;
    const { x, y } = event;
    const ripple = (strength: number): void => {
      const live = ripples.current.filter(({ at }) => at <= tick && tick - at < RIPPLE_TICKS).slice(-7);
      ripples.current = prefersReducedMotion() ? [] : [...live, { x, y, at: tick, strength }];
    };
    switch (event.type) {
      case 'fired':
        return event.weapon === 'cannon' ? overlay?.shake(2) : undefined;
      case 'struck':
        if (event.weapon !== 'cannon')
          return effects.emit(
            event,
            sparks(WEAPON_TINT[event.weapon], event.weapon === 'rocket' ? 8 : 2, 0.6),
          );
        ripple(26);
        return effects.emit(event, shock(WHITE, WEAPONS.cannon.splash), sparks(WHITE, 14, 1.2));
      case 'killed': {
        const tint = ENEMY_TINT[event.kind];
        const isLarge = event.kind === 'layer';
        const place = { x: x - ship.x + bounds.width / 2, y: y - ship.y + bounds.height / 2 };
        const isSeen = place.x > 0 && place.x < bounds.width && place.y > 0 && place.y < bounds.height;
        const isCrowded = floats.current.some(
          (each) => Math.abs(tick - each.at) < FLOAT.ticks && distance(each, place) < FLOAT.room,
        );
        if (isSeen && !isCrowded) {
          floats.current = [...floats.current.slice(-7), { ...place, at: tick }];
          overlay?.float(`+${event.points}`, place, tint);
        }
        ripple(isLarge ? 30 : 12);
        return effects.emit(
          event,
          shock(tint, isLarge ? 60 : 26),
          sparks(tint, isLarge ? 40 : 16, isLarge ? 1.8 : 1),
        );
      }
      case 'hurt':
        overlay?.shake(12);
        ripple(44);
        return effects.emit(
          event,
          shock(ENEMY_TINT.mine, 90),
          sparks(SHIP_TINT, event.health > 0 ? 24 : 90, event.health > 0 ? 1.5 : 3),
        );
      case 'bounced':
        return effects.emit(event, sparks(SHIP_TINT, 8, 0.7));
    }
  });

  const paint: Paint = (brush, seconds) => {
    const view = viewOf(field, bounds, brush);
    paintArena(view, ripples.current);
    paintEnemies(view);
    paintShots(view);
    paintShip(view);
    effects.paint(view.world, seconds);
    if (hasMap) paintMinimap(view);
  };
  return <Painter paint={paint} />;
}

interface Props {
  hasMap?: boolean;
  cover?: ReactNode;
  /** Laid over the field, like `cover`, by those that need its size. */
  controls?(bounds: Size): ReactNode;
}

export function Scene({ hasMap = false, cover, controls }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const bounds = useMemo((): Size => {
    const scale = Math.max(LEAST_SCALE, Math.sqrt((width * height) / AREA));
    return { width: width / scale, height: height / scale };
  }, [width, height]);
  const backdrop = <div className="absolute inset-0 bg-radial from-[#12103a] to-[#04040f]" />;
  return (
    <div ref={frame} className="size-full min-h-0 overflow-clip">
      <Stage
        bounds={bounds}
        sheet={sheet}
        artScale={100}
        backdrop={backdrop}
        cover={
          <>
            {controls?.(bounds)}
            {cover}
          </>
        }
      >
        <World bounds={bounds} hasMap={hasMap} />
      </Stage>
    </div>
  );
}
