import { TICKS_PER_SECOND } from '../engine/definition';
import { distance } from '../engine/math';
import { nextBetween } from '../engine/random';
import type { Emit } from './commands';
import { addEnemy } from './enemies';
import { ENEMIES } from './measures';
import { bounce, glide, headFor, placeNearShip } from './motion';
import type { Enemy, State } from './state';

/** A Lancer comes for a ship that stays within `haunt` pixels of one place for `lingerSeconds`. */
export const LANCER = { haunt: 150, lingerSeconds: 5, firstSeconds: 10, gap: 300, aimSeconds: 1.2 } as const;

/** For the last of its aiming it no longer follows the ship, so that one that moves off in time is missed. */
const LOCKED_TICKS = 30;

/** Ticks until it charges. */
export function aimingTicks({ tick }: State, { bornAt }: Enemy): number {
  return bornAt + LANCER.aimSeconds * TICKS_PER_SECOND - tick;
}

function callLancer(state: State, emit: Emit): void {
  const { ship, haunt, tick } = state;
  const hasLeft = distance(ship, haunt) > LANCER.haunt;
  if (!hasLeft && tick < haunt.until) return;
  const until = Math.max(haunt.until, tick + LANCER.lingerSeconds * TICKS_PER_SECOND);
  state.haunt = { x: ship.x, y: ship.y, until };
  if (hasLeft) return;
  const place = placeNearShip(state, nextBetween(state.wanderRandom, 0, 360), LANCER.gap);
  addEnemy(state, 'lancer', place);
  emit({ type: 'spawned', kind: 'lancer', ...place });
}

/** Each takes aim, and charges in a straight line until it meets the ship or a wall. */
export function moveLancers(state: State, emit: Emit): void {
  callLancer(state, emit);
  for (const lancer of state.enemies) {
    if (lancer.kind !== 'lancer') continue;
    const left = aimingTicks(state, lancer);
    if (left > LOCKED_TICKS) headFor(lancer, state.ship, ENEMIES.lancer.speed);
    if (left === 0) emit({ type: 'charged', x: lancer.x, y: lancer.y });
    if (left > 0) continue;
    glide(lancer);
    if (bounce(lancer, 0, state.world)) lancer.gone = true;
  }
}
