import { TICKS_PER_SECOND } from '../engine/definition';
import { distance } from '../engine/math';
import { addEnemy } from './enemies';
import { ENEMIES } from './measures';
import { bounce, directionOf, glide, headFor, turnOf, turnToward } from './motion';
import type { Boss, Enemy, State } from './state';

/** Each has more Guards than the last. One that is due waits until the last is dead. */
export const BOSS = { firstSeconds: 40, everySeconds: 60, guards: 9, moreGuards: 3, mostGuards: 24 } as const;
export const BOSS_NAMES: Record<Boss['formation'], string> = { wyrm: 'The Wyrm', wheel: 'The Wheel' };

/** Between one Guard and the next. */
const LINK = 28;
const WYRM_TURN = turnOf(80);
const WHEEL = { speed: 60, spokes: 3, degreesATick: 1.1 };

export function isBossDue({ tick, bossCount, boss }: State): boolean {
  return !boss && tick >= (BOSS.firstSeconds + BOSS.everySeconds * bossCount) * TICKS_PER_SECOND;
}

/** As its warning appears. */
export function announceBoss(state: State): void {
  state.boss = { formation: state.bossCount++ % 2 === 0 ? 'wyrm' : 'wheel', retreatsUntil: 0 };
}

export function addGuards(state: State, queen: Enemy): void {
  const count = Math.min(BOSS.mostGuards, BOSS.guards + BOSS.moreGuards * (state.bossCount - 1));
  for (let index = 0; index < count; index++) addEnemy(state, 'guard', queen);
}

/** The Queen leads, and turns slowly. */
function moveWyrm({ ship, tick }: State, boss: Boss, queen: Enemy, guards: Enemy[]): void {
  if (tick >= boss.retreatsUntil) turnToward(queen, ship, ENEMIES.queen.speed / TICKS_PER_SECOND, WYRM_TURN);
  glide(queen);
  let ahead = queen;
  for (const guard of guards) {
    const slack = Math.max(0, distance(guard, ahead) - LINK);
    headFor(guard, ahead, Math.min(slack * TICKS_PER_SECOND, 2 * ENEMIES.queen.speed));
    glide(guard);
    ahead = guard;
  }
}

/** The Guards turn about the Queen in spokes, which shorten as they die. */
function moveWheel({ ship, tick }: State, boss: Boss, queen: Enemy, guards: Enemy[]): void {
  headFor(queen, ship, tick < boss.retreatsUntil ? -2 * WHEEL.speed : WHEEL.speed);
  glide(queen);
  for (const [index, guard] of guards.entries()) {
    const way = directionOf(tick * WHEEL.degreesATick + (360 / WHEEL.spokes) * index);
    const reach = LINK * (1.3 + Math.floor(index / WHEEL.spokes));
    const place = { x: queen.x + way.x * reach, y: queen.y + way.y * reach };
    headFor(guard, place, Math.min(distance(guard, place) * TICKS_PER_SECOND, 400));
    glide(guard);
  }
}

export function moveBoss(state: State): void {
  const { boss, enemies, world } = state;
  const queen = boss && enemies.find(({ kind }) => kind === 'queen');
  if (!queen) return;
  const guards = enemies.filter(({ kind }) => kind === 'guard');
  (boss.formation === 'wyrm' ? moveWyrm : moveWheel)(state, boss, queen, guards);
  for (const part of [queen, ...guards]) bounce(part, ENEMIES[part.kind].size, world);
}

/** After a touch, so that a boss cannot pin the ship. */
export function retreat({ boss, enemies, ship, tick }: State): void {
  const queen = enemies.find(({ kind }) => kind === 'queen');
  if (!boss || !queen) return;
  boss.retreatsUntil = tick + 2 * TICKS_PER_SECOND;
  if (distance(queen, ship) > 0) headFor(queen, ship, -ENEMIES.queen.speed);
}
