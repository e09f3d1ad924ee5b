import { TICKS_PER_SECOND } from '../engine/definition';
import type { Point } from '../engine/math';
import { nextBetween, pickWeighted } from '../engine/random';
import { addGuards, announceBoss, isBossDue } from './boss';
import type { Emit } from './commands';
import { addEnemy, countOf } from './enemies';
import { ENEMIES, type EnemyKind, MOST } from './measures';
import { placeNearShip } from './motion';
import { offerRefit } from './refits';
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

export function warningTicks(kind: EnemyKind): number {
  return (kind === 'queen' ? 2 : 1) * SPAWN.warningSeconds * TICKS_PER_SECOND;
}

function warn(state: State, kind: EnemyKind, place: Point, heading: number, emit: Emit): void {
  const at = state.tick + warningTicks(kind);
  state.warnings.push({ x: place.x, y: place.y, kind, heading, at, gone: false });
  emit({ type: 'warned', kind, ...place });
}

function warnOfAny(state: State, emit: Emit): void {
  const { spawnRandom: random, enemies, warnings } = state;
  const kinds = state.rules.enemyKinds;
  const kind = pickWeighted(random, kinds, (each) => ENEMIES[each].share) ?? 'seeker';
  const degrees = nextBetween(random, 0, 360);
  const gap = nextBetween(random, SPAWN.nearest, SPAWN.furthest);
  const heading = nextBetween(random, 0, 360);
  if (enemies.length - countOf(state, 'mine') + warnings.length >= MOST.enemies) return;
  const coming = [...enemies, ...warnings];
  if (kind === 'magpie' && coming.filter((each) => each.kind === kind).length >= MOST.magpies) return;
  warn(state, kind, placeNearShip(state, degrees, gap), heading, emit);
}

function warnOfBoss(state: State, emit: Emit): void {
  const degrees = nextBetween(state.wanderRandom, 0, 360);
  announceBoss(state);
  warn(state, 'queen', placeNearShip(state, degrees, SPAWN.nearest + 50), degrees + 90, emit);
}

export function spawn(state: State, emit: Emit): void {
  for (const warning of state.warnings) {
    const { kind, x, y, heading, at } = warning;
    if (state.tick < at) continue;
    warning.gone = true;
    const enemy = addEnemy(state, kind, warning, heading);
    if (kind === 'queen') addGuards(state, enemy);
    emit({ type: 'spawned', kind, x, y });
  }
  for (; state.spawnsOwed >= 1; state.spawnsOwed--) warnOfAny(state, emit);
  if (state.rules.hasBosses && isBossDue(state)) warnOfBoss(state, emit);
  const seconds = state.tick / TICKS_PER_SECOND;
  const busy = WAVE.seconds - WAVE.lullSeconds;
  // A second into the lull, when the last of the wave has come.
  if (seconds % WAVE.seconds === busy + 1) offerRefit(state, emit);
  if (seconds % WAVE.seconds >= busy) return;
  state.spawnsOwed += (spawnRate(seconds + state.config.headStart) * WAVE.seconds) / busy / TICKS_PER_SECOND;
}
