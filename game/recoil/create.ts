import { recordOf } from '../engine/lists';
import { createRandom } from '../engine/random';
import { type Config, QUADRANTS } from './config';
import { ENEMY_KINDS, WORLD } from './measures';
import type { State } from './state';

export function create(config: Config, seed: number): State {
  const x = WORLD.width / 2;
  const y = WORLD.height / 2;
  return {
    config,
    world: { ...WORLD },
    tick: 0,
    nextId: 0,
    spawnRandom: createRandom(seed, 'spawns'),
    wanderRandom: createRandom(seed, 'wandering'),
    spawnsOwed: 1,
    ship: {
      x,
      y,
      vx: 0,
      vy: 0,
      lastX: x,
      lastY: y,
      health: config.health,
      aim: null,
      safeUntil: 0,
      readyAt: recordOf(QUADRANTS, () => 0),
      turnAt: { machine: 0, rocket: 0, cannon: 0 },
    },
    enemies: [],
    warnings: [],
    shots: [],
    beams: [],
    score: 0,
    multiplier: 1,
    bestMultiplier: 1,
    kills: recordOf(ENEMY_KINDS, () => 0),
  };
}
