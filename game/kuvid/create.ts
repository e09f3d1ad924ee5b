import { TICKS_PER_SECOND } from '../engine/definition';
import { recordOf } from '../engine/lists';
import { createRandom } from '../engine/random';
import type { Config } from './config';
import { ELEMENTS, SHIELDS } from '../elements/elements';
import { FIELD, FULL_HEALTH, SIZE } from './measures';
import { createRace } from './race/crates';
import type { State } from './state';
import { makeAtoms, reload } from './stock';

function unitOf(config: Config): number {
  return (config.unit * FIELD.height) / 100;
}

export function create(config: Config, seed: number): State {
  const unit = unitOf(config);
  const state: State = {
    config,
    unit,
    stride: (unit * config.pace) / 100 / TICKS_PER_SECOND,
    tick: 0,
    nextId: 0,
    skyRandom: createRandom(seed, 'sky'),
    gunRandom: createRandom(seed, 'gun'),
    toCome: ELEMENTS.flatMap((element) => [
      { kind: 'molecule', element, count: config[`${element}Molecules`] },
      { kind: 'blocker', element, count: config[`${element}Blockers`] },
      { kind: 'powerup', element, count: config[`${element}Powerups`] },
    ]),
    molecules: [],
    blockers: [],
    powerups: [],
    shots: [],
    shooter: {
      x: FIELD.width / 2,
      y: FIELD.height - (SIZE.shooterHeight * unit) / 2,
      lastX: FIELD.width / 2,
      direction: 0,
      aim: 0,
      barrel: 0,
      lastBarrel: 0,
      health: FULL_HEALTH,
      readyAt: 0,
    },
    load: null,
    bare: recordOf(ELEMENTS, () => []),
    shielded: recordOf(ELEMENTS, () => []),
    heldPowerups: recordOf(ELEMENTS, () => 0),
    shields: recordOf(SHIELDS, (shield) => config[`${shield}Shields`]),
    catches: recordOf(ELEMENTS, () => 0),
    collected: 0,
    lastCatch: 0,
    atomsFired: 0,
    race: config.mode === 'solo' ? null : createRace(seed),
    ending: null,
  };
  for (const element of ELEMENTS) makeAtoms(state, element, config[`${element}Atoms`]);
  reload(state);
  return state;
}
