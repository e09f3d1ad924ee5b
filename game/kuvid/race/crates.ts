import { TICKS_PER_SECOND } from '../../engine/definition';
import { recordOf, sweep } from '../../engine/lists';
import { createRandom, nextBetween, pick } from '../../engine/random';
import type { Emit } from '../commands';
import { FIELD, SIZE } from '../measures';
import { touchesShooter } from '../shooter';
import type { Race, State } from '../state';
import { ATTACKS } from './kinds';

const FIRST_SECONDS = 7;
const GAP_SECONDS = [12, 18] as const;
/** Shares of the field's width, so that a shooter in the middle can reach every one. */
const LANE = [0.2, 0.8] as const;

export function createRace(seed: number): Race {
  return {
    random: createRandom(seed, 'rival powerups'),
    nextCrateAt: FIRST_SECONDS * TICKS_PER_SECOND,
    crates: [],
    held: recordOf(ATTACKS, () => 0),
    sent: [],
    received: 0,
    warnings: [],
    jammedUntil: 0,
    draggedUntil: 0,
  };
}

/** Drops, lowers and catches rival powerups. */
export function runCrates(state: State, emit: Emit): void {
  const { race, config, tick, stride, unit } = state;
  if (!race || !config.rivalPowerups) return;
  const half = (SIZE.drop * unit) / 2;
  if (tick >= race.nextCrateAt) {
    const x = nextBetween(race.random, ...LANE) * FIELD.width;
    race.crates.push({ attack: pick(race.random, ATTACKS), x, y: half, gone: false });
    race.nextCrateAt = tick + Math.round(nextBetween(race.random, ...GAP_SECONDS) * TICKS_PER_SECOND);
  }
  for (const crate of race.crates) {
    crate.y += stride;
    const isCaught = touchesShooter(state, crate);
    crate.gone = isCaught || crate.y + half >= FIELD.height;
    if (!isCaught) continue;
    race.held[crate.attack]++;
    emit({ type: 'armed', attack: crate.attack, x: crate.x, y: crate.y });
  }
  sweep(race.crates);
}
