import { TICKS_PER_SECOND } from '../engine/definition';
import { distance, type Point } from '../engine/math';
import { nextBetween } from '../engine/random';
import type { Emit } from './commands';
import { ENEMIES, type EnemyKind, MINE_SECONDS, MOST } from './measures';
import { bounce, directionOf, glide, headFor } from './motion';
import { steal } from './shards';
import type { Enemy, State } from './state';

/** No Mine is laid this near the ship. */
const MINE_CLEARANCE = 60;

function head(enemy: Enemy, degrees: number): void {
  const { x, y } = directionOf(degrees);
  const speed = ENEMIES[enemy.kind].speed / TICKS_PER_SECOND;
  enemy.vx = 0 + x * speed;
  enemy.vy = 0 + y * speed;
}

export function addEnemy(state: State, kind: EnemyKind, { x, y }: Point, heading: number = 0): Enemy {
  const { health } = ENEMIES[kind];
  const id = state.nextId++;
  const enemy = {
    id,
    kind,
    x,
    y,
    vx: 0,
    vy: 0,
    lastX: x,
    lastY: y,
    health,
    bornAt: state.tick,
    hurtAt: -99,
    loot: 0,
    gone: false,
  };
  head(enemy, heading);
  state.enemies.push(enemy);
  return enemy;
}

export function countOf({ enemies }: State, wanted: EnemyKind): number {
  return enemies.reduce((count, { kind }) => count + Number(kind === wanted), 0);
}

function layMine(state: State, layer: Enemy, emit: Emit): void {
  const age = state.tick - layer.bornAt;
  if (age === 0 || age % (MINE_SECONDS * TICKS_PER_SECOND) !== 0) return;
  head(layer, nextBetween(state.wanderRandom, 0, 360));
  if (countOf(state, 'mine') >= MOST.mines || distance(layer, state.ship) <= MINE_CLEARANCE) return;
  addEnemy(state, 'mine', layer);
  emit({ type: 'spawned', kind: 'mine', x: layer.x, y: layer.y });
}

/** Bosses move in `boss.ts`, and Lancers in `lancers.ts`. */
export function moveEnemies(state: State, emit: Emit): void {
  for (const enemy of state.enemies) {
    const { kind } = enemy;
    if (kind === 'seeker') headFor(enemy, state.ship, ENEMIES.seeker.speed);
    else if (kind === 'layer') layMine(state, enemy, emit);
    else if (kind === 'magpie') steal(state, enemy, emit);
    else if (kind !== 'oblivious') continue;
    glide(enemy);
    bounce(enemy, ENEMIES[kind].size, state.world);
  }
}
