import { recordOf } from '../engine/lists';
import { createRandom } from '../engine/random';
import { SHIELDS } from '../elements/elements';
import { bareAtom } from './atoms';
import { levelOf } from './campaign/levels';
import { setUpLevel, waveOfLevel } from './campaign/play';
import { type Config, firstWaveOf } from './config';
import { FIELD, RELOAD_TICKS } from './measures';
import { beginWave, gainUpgrade, offerAfter } from './run';
import type { State } from './state';
import { applyModifier, BASE_TUNING } from './tuning';
import { TWISTS } from './twists';

export function create(config: Config, givenSeed: number): State {
  const level = levelOf(config);
  // A level is the same whatever the seed.
  const seed = level ? config.level : givenSeed;
  const x = FIELD.width / 2;
  const state: State = {
    config,
    tuning: { ...BASE_TUNING },
    seed,
    waveRandom: createRandom(seed, 'wave'),
    gunRandom: createRandom(seed, 'gun'),
    tick: 0,
    nextId: 0,
    wave: 1,
    phase: 'playing',
    phaseAt: 0,
    landings: 0,
    toCome: [],
    offer: [],
    upgrades: [],
    molecules: [],
    blockers: [],
    powerups: [],
    shots: [],
    boss: null,
    shooter: { x, lastX: x, direction: 0, aim: 0, firedAt: -RELOAD_TICKS, readyAt: 0 },
    lacks: [],
    loaded: bareAtom('alpha'),
    next: bareAtom('beta'),
    isPowerupLoaded: false,
    heldPowerups: 0,
    charges: recordOf(SHIELDS, () => 0),
    chargeProgress: 0,
    chargesEarned: 0,
    blender: 0,
    multiplier: 1,
    chain: 0,
    attacks: { sent: [], received: 0, due: [] },
    infection: 0,
    score: 0,
    tally: {
      shots: 0,
      misses: 0,
      molecules: 0,
      landings: 0,
      powerups: 0,
      blockers: 0,
      blasts: 0,
      bankedHits: 0,
      largestCatch: 0,
      longestChain: 0,
      bosses: 0,
      cleanWaves: 0,
      bonus: 0,
    },
    isCured: false,
    ending: null,
  };
  applyModifier(state.tuning, TWISTS[level?.twist ?? config.twist]);
  applyModifier(state.tuning, { adds: level?.adds ?? {} });
  for (const id of level?.upgrades ?? []) gainUpgrade(state, id);
  for (let wave = 1; wave < firstWaveOf(config); wave++)
    for (const id of offerAfter(state, wave).slice(0, 1)) gainUpgrade(state, id);
  beginWave(state, level ? waveOfLevel(config.level, level) : firstWaveOf(config));
  if (level) setUpLevel(state, level);
  return state;
}
