import { MAX_TICKS } from '../engine/definition';
import { recordOf } from '../engine/lists';
import { createRandom } from '../engine/random';
import { SHIELDS } from '../elements/elements';
import { bareAtom } from './atoms';
import { FIELD, RELOAD_TICKS } from './measures';
import type { Settings } from './settings';
import type { State } from './state';
import { emptyTally } from './tally';
import type { Tuning } from './tuning';

/** A game with nothing in its sky yet. */
export function emptyState(version: number, config: Settings, seed: number, tuning: Tuning): State {
  const x = FIELD.width / 2;
  return {
    version,
    config,
    tuning: { ...tuning },
    seed,
    waveRandom: createRandom(seed, 'wave'),
    gunRandom: createRandom(seed, 'gun'),
    tick: 0,
    nextId: 0,
    level: null,
    place: 0,
    wave: 1,
    boards: [],
    board: 0,
    phase: 'playing',
    phaseAt: 0,
    landings: 0,
    payout: 0,
    offer: [],
    upgrades: [],
    elements: [],
    lattices: [],
    anchors: [],
    frozenUntil: 0,
    molecules: [],
    blockers: [],
    powerups: [],
    toCome: [],
    fallSpeed: 0,
    shots: [],
    boss: null,
    shooter: { x, lastX: x, direction: 0, aim: 0, firedAt: -RELOAD_TICKS, readyAt: 0 },
    lacks: [],
    loaded: bareAtom('alpha'),
    next: bareAtom('beta'),
    queue: [],
    shotsLeft: null,
    deadline: MAX_TICKS,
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
    tally: emptyTally(),
    isCured: false,
    ending: null,
  };
}
