import { TICKS_PER_SECOND } from '../engine/definition';
import { distance, type Point } from '../engine/math';
import { nextBetween } from '../engine/random';
import type { Emit } from './commands';
import { ENEMIES, type EnemyKind, MINE_SECONDS, MOST } from './measures';
import { bounce, directionOf, glide } from './motion';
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
    gone: false,
  };
  head(enemy, heading);
  state.enemies.push(enemy);
  return enemy;
}

export function mineCount({ enemies }: State): number {
  return enemies.reduce((count, { kind }) => count + Number(kind === 'mine'), 0);
}

function seek(seeker: Enemy, ship: Point): void {
  const share = ENEMIES.seeker.speed / TICKS_PER_SECOND / (distance(seeker, ship) || 1);
  seeker.vx = (ship.x - seeker.x) * share;
  seeker.vy = (ship.y - seeker.y) * share;
}

export function moveEnemies(state: State, emit: Emit): void {
  const { ship, tick, world } = state;
  let mines: number | undefined;
  for (const enemy of state.enemies) {
    const { kind, x, y } = enemy;
    if (kind === 'mine') continue;
    if (kind === 'seeker') seek(enemy, ship);
    if (
      kind === 'layer' &&
      tick > enemy.bornAt &&
      (tick - enemy.bornAt) % (MINE_SECONDS * TICKS_PER_SECOND) === 0
    ) {
      head(enemy, nextBetween(state.wanderRandom, 0, 360));
      mines ??= mineCount(state);
      if (mines < MOST.mines && distance(enemy, ship) > MINE_CLEARANCE) {
        mines++;
        addEnemy(state, 'mine', enemy);
        emit({ type: 'spawned', kind: 'mine', x, y });
      }
    }
    glide(enemy);
    bounce(enemy, ENEMIES[kind].size, world);
  }
}
