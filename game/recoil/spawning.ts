import { TICKS_PER_SECOND } from '../engine/definition';
import { nextBetween, pickWeighted } from '../engine/random';
import type { Emit } from './commands';
import { addEnemy, mineCount } from './enemies';
import { ENEMIES, ENEMY_KINDS, LARGEST_ENEMY, MOST } from './measures';
import { directionOf } from './motion';
import type { State } from './state';

export const SPAWN = {
  first: 0.7,
  atThreeMinutes: 4,
  nearest: 350,
  furthest: 700,
  warningSeconds: 1,
} as const;
/** Each wave ends in a lull, and is that much thicker before it. */
export const WAVE = { seconds: 20, lullSeconds: 4 } as const;

/** Spawns a second, averaged over a wave. After three minutes it rises four times as fast. */
export function spawnRate(seconds: number): number {
  const overtime = Math.max(0, seconds - 180);
  return SPAWN.first + ((SPAWN.atThreeMinutes - SPAWN.first) * (seconds + 3 * overtime)) / 180;
}

function warn(state: State, emit: Emit): void {
  const { spawnRandom: random, ship, world, tick } = state;
  const kind = pickWeighted(random, ENEMY_KINDS, (each) => ENEMIES[each].share) ?? 'seeker';
  const way = directionOf(nextBetween(random, 0, 360));
  const gap = nextBetween(random, SPAWN.nearest, SPAWN.furthest);
  const heading = nextBetween(random, 0, 360);
  if (state.enemies.length - mineCount(state) + state.warnings.length >= MOST.enemies) return;
  // What would lie beyond a wall goes as far to the other side of the ship.
  const inside = (from: number, offset: number, size: number): number =>
    from + offset < LARGEST_ENEMY || from + offset > size - LARGEST_ENEMY ? from - offset : from + offset;
  const place = { x: inside(ship.x, way.x * gap, world.width), y: inside(ship.y, way.y * gap, world.height) };
  state.warnings.push({
    x: place.x,
    y: place.y,
    kind,
    heading,
    at: tick + SPAWN.warningSeconds * TICKS_PER_SECOND,
    gone: false,
  });
  emit({ type: 'warned', kind, ...place });
}

export function spawn(state: State, emit: Emit): void {
  for (const warning of state.warnings) {
    const { kind, x, y, heading, at } = warning;
    if (state.tick < at) continue;
    warning.gone = true;
    addEnemy(state, kind, warning, heading);
    emit({ type: 'spawned', kind, x, y });
  }
  for (; state.spawnsOwed >= 1; state.spawnsOwed--) warn(state, emit);
  const seconds = state.tick / TICKS_PER_SECOND;
  const busy = WAVE.seconds - WAVE.lullSeconds;
  if (seconds % WAVE.seconds >= busy) return;
  state.spawnsOwed += (spawnRate(seconds + state.config.headStart) * WAVE.seconds) / busy / TICKS_PER_SECOND;
}
