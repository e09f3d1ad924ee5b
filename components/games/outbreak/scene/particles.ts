import { burst, type EmitterSettings } from '@/components/stage/particles';
import type { SpriteArt } from '@/components/stage/sprite-art';
import { SIGNS } from '../art/pieces';

/** One sprite that swells or shrinks between two sizes. */
export function pulse(
  sprite: SpriteArt,
  tint: number,
  from: number,
  to: number,
  life: number,
): EmitterSettings {
  return burst(sprite, tint, { size: [from, from], growth: to / from, life: [life, life], angle: [0, 0] });
}

export function sparks(
  tint: number,
  total: number,
  speed: number,
  changes?: Partial<EmitterSettings>,
): EmitterSettings {
  return burst(SIGNS.spark, tint, {
    total,
    size: [16, 34],
    growth: 0.2,
    life: [16, 36],
    speed: [speed / 3, speed],
    ...changes,
  });
}

export function shards(tint: number, total: number, speed: number): EmitterSettings {
  return sparks(tint, total, speed, { sprite: SIGNS.shard, size: [12, 34], growth: 0.5, life: [40, 80] });
}
