// How the ship grows: at each lull, and at a Queen's death, shards buy a refit for the next corner's gun.
import type { Emit } from './commands';
import { type Quadrant, QUADRANTS } from './config';
import type { State } from './state';
import type { Refit, Weapons } from './weapons';

export const MOST_REFITS = 3 * QUADRANTS.length;
/** Between the shots of a fan. */
export const FAN_DEGREES = 13;

/** What each refit on a gun adds, as a share of the plain gun's figure. */
const GAINS = {
  rapid: { rate: 0.85, thrust: 0.15, range: 0.25 },
  heavy: { damage: 1.8, size: 0.8, thrust: -0.15 },
  fan: { thrust: 0.05, width: 2.5 },
} as const;

export function priceOf({ refits }: State): number {
  return 4 + 6 * refits.length;
}

/** Refits go round the ship, clockwise. */
export function cornerOf(refitCount: number): Quadrant {
  return QUADRANTS[refitCount % QUADRANTS.length] as Quadrant;
}

function refitsAt({ refits }: Pick<State, 'refits'>, quadrant: Quadrant): Record<Refit, number> {
  const counts = { rapid: 0, heavy: 0, fan: 0 };
  for (const [index, refit] of refits.entries()) if (cornerOf(index) === quadrant) counts[refit]++;
  return counts;
}

/** A corner's gun as it has grown. `shots` is how many leave it at once. */
export function gunAt(
  state: Pick<State, 'refits' | 'rules'>,
  quadrant: Quadrant,
  weapon: Exclude<keyof Weapons, 'laser'>,
): Weapons['machine'] & { shots: number } {
  const { rapid, heavy, fan } = refitsAt(state, quadrant);
  const { shotsPerSecond, damage, kick, speed, size, seconds } = state.rules.weapons[weapon];
  const rate = 1 + GAINS.rapid.rate * rapid;
  const thrust = 1 + GAINS.rapid.thrust * rapid + GAINS.heavy.thrust * heavy + GAINS.fan.thrust * fan;
  return {
    shotsPerSecond: shotsPerSecond * rate,
    damage: damage * (1 + GAINS.heavy.damage * heavy),
    kick: (kick * thrust) / rate,
    size: size * (1 + GAINS.heavy.size * heavy),
    speed,
    seconds: seconds * (1 + GAINS.rapid.range * rapid),
    shots: 1 + fan,
  };
}

export function laserAt(state: Pick<State, 'refits' | 'rules'>, quadrant: Quadrant): Weapons['laser'] {
  const { rapid, heavy, fan } = refitsAt(state, quadrant);
  const { damagePerSecond, range, size, pierces } = state.rules.weapons.laser;
  return {
    damagePerSecond: damagePerSecond * (1 + GAINS.heavy.damage * heavy),
    range: range * (1 + GAINS.rapid.range * rapid),
    size: size * (1 + GAINS.fan.width * fan),
    pierces,
  };
}

export function offerRefit(state: State, emit: Emit): void {
  const canBuy = state.rules.hasRefits && state.refits.length < MOST_REFITS && state.purse >= priceOf(state);
  if (!canBuy || state.hasOffer) return;
  state.hasOffer = true;
  emit({ type: 'offered' });
}

export function takeRefit(state: State, refit: Refit, emit: Emit): void {
  if (!state.hasOffer)
    return emit({ type: 'refused', command: { type: 'refit', refit }, reason: 'No refit is on offer.' });
  state.purse -= priceOf(state);
  state.hasOffer = false;
  state.refits.push(refit);
  emit({ type: 'refitted', refit, x: state.ship.x, y: state.ship.y });
}
