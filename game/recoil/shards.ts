import { TICKS_PER_SECOND } from '../engine/definition';
import { distance } from '../engine/math';
import type { Emit } from './commands';
import { landmarkAt, WHIRLPOOL } from './landmarks';
import { ENEMIES, MOST } from './measures';
import { bounce, directionOf, glide, headFor } from './motion';
import type { Enemy, Shard, State } from './state';

export const SHARD = {
  points: 100,
  seconds: 7,
  size: 10,
  /** Within this distance it flies to the ship, and within `reach` it is collected. */
  pull: 90,
  reach: 24,
} as const;

const PULL_SPEED = 480;
/** The share of its speed that a loose shard keeps each tick. */
const SLIDE = 0.92;

/** Scatters an enemy's own shards round it, and any that it stole. */
export function dropShards({ shards, tick }: State, { kind, id, x, y, loot }: Enemy): void {
  const count = Math.min(ENEMIES[kind].shards + 2 * loot, MOST.shards - shards.length);
  for (let index = 0; index < count; index++) {
    const way = directionOf(137 * (id + index));
    const speed = 1.6 * Math.sqrt(index);
    const [vx, vy] = [0 + way.x * speed, 0 + way.y * speed];
    const fadesAt = tick + SHARD.seconds * TICKS_PER_SECOND;
    shards.push({ x, y, vx, vy, lastX: x, lastY: y, fadesAt, gone: false });
  }
}

export function moveShards(state: State, emit: Emit): void {
  const { ship, tick, collected } = state;
  for (const shard of state.shards) {
    const gap = distance(shard, ship);
    if (shard.gone || tick >= shard.fadesAt) {
      shard.gone = true;
    } else if (gap <= SHARD.reach) {
      const prize = landmarkAt(state, ship)?.kind === 'whirlpool' ? WHIRLPOOL.prize : 1;
      const points = SHARD.points * state.multiplier * prize;
      state.purse++;
      shard.gone = true;
      state.score += points;
      collected.points += points;
      collected.count++;
      emit({ type: 'collected', points, x: shard.x, y: shard.y });
    } else {
      if (gap <= SHARD.pull) headFor(shard, ship, PULL_SPEED);
      glide(shard);
      bounce(shard, SHARD.size, state.world);
      shard.vx *= SLIDE;
      shard.vy *= SLIDE;
    }
  }
}

/** A Magpie makes for the nearest shard that the ship is not about to take. With none, it flies on. */
export function steal({ shards, ship }: State, magpie: Enemy, emit: Emit): void {
  let [prize, least]: [Shard | undefined, number] = [undefined, Infinity];
  for (const shard of shards) {
    const gap = distance(shard, magpie);
    if (gap < least && !shard.gone && distance(shard, ship) > SHARD.pull) [prize, least] = [shard, gap];
  }
  if (!prize) return;
  if (least > ENEMIES.magpie.size) return headFor(magpie, prize, ENEMIES.magpie.speed);
  prize.gone = true;
  magpie.loot++;
  emit({ type: 'stolen', x: prize.x, y: prize.y });
}
