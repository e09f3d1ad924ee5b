import { TICKS_PER_SECOND } from '../engine/definition';
import { recordOf } from '../engine/lists';
import { createRandom } from '../engine/random';
import { type Config, QUADRANTS } from './config';
import { LANCER } from './lancers';
import { ENEMY_KINDS, WORLD } from './measures';
import type { State } from './state';
import { rulesIn } from './versions';

export function create(config: Config, seed: number, rulesVersion: number = 3): State {
  const x = WORLD.width / 2;
  const y = WORLD.height / 2;
  return {
    config,
    rules: rulesIn(rulesVersion),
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
    shards: [],
    haunt: { x, y, until: LANCER.firstSeconds * TICKS_PER_SECOND },
    boss: null,
    bossCount: 0,
    score: 0,
    collected: { count: 0, points: 0 },
    purse: 0,
    hasOffer: false,
    refits: [],
    multiplier: 1,
    bestMultiplier: 1,
    kills: recordOf(ENEMY_KINDS, () => 0),
  };
}
