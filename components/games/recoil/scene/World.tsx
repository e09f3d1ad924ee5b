import { type ReactElement, use, useRef, useState } from 'react';
import { Effects } from '@/components/stage/effects';
import { OverlayContext } from '@/components/stage/overlay';
import { Painter } from '@/components/stage/Painter';
import { burst, type EmitterSettings } from '@/components/stage/particles';
import { type Paint, type Size, WHITE } from '@/components/stage/sprite-art';
import { clamp, distance, type Point } from '@/game/engine/math';
import { recoil } from '@/game/recoil/definition';
import type { Shot } from '@/game/recoil/state';
import { CANNON_SPLASH } from '@/game/recoil/weapons';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { ENEMY_TINT, MARKS, SHARD_TINT, SHIP_TINT, WEAPON_TINT } from '../art';
import { useEvents, useField } from '../hooks';
import { paintEnemies, paintShards, paintShip, paintShots } from './actors';
import { paintLandmarks, paintMinimap, paintWalls } from './arena';
import { onScreen, viewOf } from './camera';
import { Mesh } from './mesh';

/** A score floats only where no other has lately, since a heap of them cannot be read. */
const FLOAT = { ticks: 30, room: 50 };

const sparks = (tint: number, total: number, power: number): EmitterSettings =>
  burst(MARKS.square, tint, {
    total,
    size: [3, 7],
    growth: 0.3,
    life: [16, 20 + 14 * power],
    speed: [power, 5 * power],
  });

/** Squares that all fly as far, and so make a ring. */
const shock = (tint: number, radius: number): EmitterSettings =>
  burst(MARKS.square, tint, {
    total: radius / 2,
    size: [4, 4],
    life: [20, 20],
    speed: [radius / 10, radius / 10],
  });

/** It follows its rocket, and gives a square each tick. */
const FLAME = burst(MARKS.square, 0xff0000, {
  allAtOnce: false,
  delay: 1,
  total: 70,
  growth: 0.2,
  size: [6, 10],
  life: [10, 18],
  speed: [0, 1],
  green: [90, 230],
  blue: [20, 70],
});

export function World({ bounds, hasMap }: { bounds: Size; hasMap: boolean }): ReactElement {
  const field = useField();
  const overlay = use(OverlayContext);
  const [effects] = useState(() => new Effects());
  const [flames] = useState(() => new Effects());
  const [mesh] = useState(() => new Mesh(field.state.world));
  const [litRockets] = useState(() => new WeakSet<Shot>());
  const paintedTick = useRef(field.state.tick);
  const floats = useRef<(Point & { at: number })[]>([]);

  const stir = (from: Point, radius: number, force: number, glow: number, tint: number): void => {
    const { x, y } = onScreen(field.state, bounds, from);
    const isInSight = x > 0 && x < bounds.width && y > 0 && y < bounds.height;
    if (isInSight) mesh.push(from, radius, prefersReducedMotion() ? 0 : force, glow, tint);
  };
  const float = (points: number, from: Point, tint: number): void => {
    const { tick } = field.state;
    const place = onScreen(field.state, bounds, from);
    const isSeen = place.x > 0 && place.x < bounds.width && place.y > 0 && place.y < bounds.height;
    const isNear = (each: Point & { at: number }): boolean =>
      Math.abs(tick - each.at) < FLOAT.ticks && distance(each, place) < FLOAT.room;
    if (!isSeen || floats.current.some(isNear)) return;
    floats.current = [...floats.current.slice(-7), { ...place, at: tick }];
    overlay?.float(`+${recoil.formatScore(points)}`, place, tint);
  };

  useEvents((event) => {
    switch (event.type) {
      case 'fired':
        return event.weapon === 'cannon' ? overlay?.shake(2) : undefined;
      case 'struck':
        if (event.weapon !== 'cannon')
          return effects.emit(
            event,
            sparks(WEAPON_TINT[event.weapon], event.weapon === 'rocket' ? 8 : 2, 0.6),
          );
        stir(event, 170, 7, 0.8, WHITE);
        return effects.emit(event, shock(WHITE, CANNON_SPLASH), sparks(WHITE, 14, 1.2));
      case 'killed': {
        const tint = ENEMY_TINT[event.kind];
        const power = event.kind === 'queen' ? 3 : event.kind === 'layer' ? 1.8 : 1;
        // Where shards are the prize, their figures would be lost among those of the kills.
        if (power > 1 || !field.state.rules.hasShards) float(event.points, event, tint);
        if (event.kind === 'queen') overlay?.shake(10);
        stir(event, 130 * power, 5 * power, 0.9, tint);
        return effects.emit(event, sparks(tint, Math.round(14 * power * power), power));
      }
      case 'collected':
        float(event.points, { x: event.x, y: event.y - 24 }, SHARD_TINT);
        return effects.emit(event, sparks(SHARD_TINT, 5, 0.6));
      case 'refitted':
        stir(event, 260, 8, 1, SHARD_TINT);
        return effects.emit(event, shock(SHARD_TINT, 80));
      case 'stolen':
        return effects.emit(event, sparks(ENEMY_TINT.magpie, 6, 0.5));
      case 'hurt':
        overlay?.shake(12);
        stir(event, 320, 12, 1, ENEMY_TINT.mine);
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
    const { tick, shots, ship } = view.state;
    const ticks = clamp(tick - paintedTick.current, 0, 4);
    paintedTick.current = tick;
    for (const shot of shots) {
      const { weapon } = shot;
      stir(
        shot,
        weapon === 'cannon' ? 110 : 70,
        ticks * (weapon === 'machine' ? 0.15 : 0.7),
        0.5,
        WEAPON_TINT[weapon],
      );
      if (weapon === 'rocket' && !litRockets.has(shot)) flames.emit(shot, FLAME);
      litRockets.add(shot);
    }
    stir(ship, 130, -0.15 * ticks, 0.45, SHIP_TINT);
    mesh.advance(ticks, view);
    mesh.paint(view);
    paintWalls(view);
    paintLandmarks(view);
    paintShards(view);
    flames.paint(view.world, seconds);
    paintEnemies(view);
    paintShots(view);
    paintShip(view);
    effects.paint(view.world, seconds);
    if (hasMap) paintMinimap(view);
  };
  return <Painter paint={paint} />;
}
