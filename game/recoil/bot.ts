import { type Strength, TICKS_PER_SECOND } from '../engine/definition';
import { degreesToward, distance, type Point, sumOf } from '../engine/math';
import { createRandom, nextIndex } from '../engine/random';
import type { Command } from './commands';
import { QUADRANTS } from './config';
import { gunsInSight } from './guns';
import { aimingTicks } from './lancers';
import { dragAt, landmarkAt, pullAt, WHIRLPOOL } from './landmarks';
import { ENEMIES } from './measures';
import { directionOf } from './motion';
import { gunAt } from './refits';
import { SHARD } from './shards';
import type { Enemy, State } from './state';
import { type Refit, REFITS } from './weapons';

export interface Skill {
  /** Between two changes of aim. */
  thinkTicks: number;
  /** Degrees either way. */
  tremor: number;
  /** How much it wants shards, beside staying whole. */
  greed: number;
  /** The one refit that it buys. Without it, any. */
  refit?: Refit;
}

export const SKILLS: Record<Strength, Skill> = {
  easy: { thinkTicks: 50, tremor: 20, greed: 0.3 },
  normal: { thinkTicks: 30, tremor: 9, greed: 0.7 },
  hard: { thinkTicks: 16, tremor: 3, greed: 1 },
};
/** About what a screen shows. */
const SIGHT = 420;
/** The enemies that it keeps in mind, and those of them that it thinks of shooting. */
const ATTENTION = { enemies: 14, targets: 6 };
const ESCAPES = Array.from({ length: 12 }, (_, index) => 30 * index);
/** The moments that it looks ahead to. */
const STEP_TICKS = 8;
const STEPS = 6;

function headingTo(from: Point, to: Point): number {
  const upward = degreesToward(to.x - from.x, Math.abs(from.y - to.y)) || 0;
  return (Math.round(to.y > from.y ? 180 - upward : upward) + 360) % 360;
}

/** Where the ship will be at each of the next moments, if it holds an aim. */
function courseOf(state: State, degrees: number): Point[] {
  const { ship, config } = state;
  const thrust = sumOf(gunsInSight(degrees), (quadrant) => {
    const weapon = config[quadrant];
    const gun = weapon === 'laser' ? undefined : gunAt(state, quadrant, weapon);
    return gun ? gun.kick * gun.shotsPerSecond : 0;
  });
  const way = directionOf(degrees);
  const seconds = STEP_TICKS / TICKS_PER_SECOND;
  let { x, y, vx, vy } = ship;
  return Array.from({ length: STEPS }, () => {
    const landmark = landmarkAt(state, { x, y });
    const [drag, pull] = [dragAt(landmark), pullAt(landmark, { x, y })];
    vx += ((-way.x * thrust) / TICKS_PER_SECOND - drag * vx) * seconds + pull.x * STEP_TICKS;
    vy += ((-way.y * thrust) / TICKS_PER_SECOND - drag * vy) * seconds + pull.y * STEP_TICKS;
    x += vx * STEP_TICKS;
    y += vy * STEP_TICKS;
    return { x, y };
  });
}

/** How near an enemy will come to a ship on this course. */
function closestOf(state: State, enemy: Enemy, course: Point[]): number {
  const wait = enemy.kind === 'lancer' ? Math.max(0, aimingTicks(state, enemy)) : 0;
  return Math.min(
    ...course.map((place, step) => {
      const ticks = Math.max(0, STEP_TICKS * (step + 1) - wait);
      if (enemy.kind === 'seeker' || enemy.kind === 'queen')
        return distance(enemy, place) - (ENEMIES[enemy.kind].speed * ticks) / TICKS_PER_SECOND;
      return distance({ x: enemy.x + enemy.vx * ticks, y: enemy.y + enemy.vy * ticks }, place);
    }),
  );
}

function aimAt({ ship, config, rules: { weapons } }: State, enemy: Enemy): number {
  const weapon = QUADRANTS.map((quadrant) => config[quadrant]).find((each) => each !== 'rocket') ?? 'rocket';
  const isStraightOn = weapon === 'laser' || enemy.kind === 'lancer';
  const flight = isStraightOn ? 5 : (distance(ship, enemy) * TICKS_PER_SECOND) / weapons[weapon].speed;
  return headingTo(ship, { x: enemy.x + enemy.vx * flight, y: enemy.y + enemy.vy * flight });
}

interface Sighting {
  enemy: Enemy;
  aim: number;
  gap: number;
}

function worthOf(state: State, seen: Sighting[], degrees: number, { greed }: Skill): number {
  const { world, shards, ship, tick } = state;
  const course = courseOf(state, degrees);
  const end = course.at(-1) ?? ship;
  const fights = sumOf(seen, ({ enemy, aim, gap }) => {
    const error = Math.abs(((degrees - aim + 540) % 360) - 180);
    const isHit = error * gap < 1100 && error < 30;
    const nearness = Math.max(0, 1 - closestOf(state, enemy, course) / 90);
    const danger =
      30 * nearness * nearness + (enemy.kind === 'seeker' || enemy.kind === 'lancer' ? 300 / (gap + 30) : 0);
    if (!isHit) return -danger;
    return 1.5 - gap / SIGHT - (enemy.health > 10 && enemy.kind !== 'lancer' ? 0.6 * danger : 0);
  });
  const prizes = sumOf(shards, (shard) => {
    const gap = distance(shard, ship);
    if (gap > SIGHT || gap < SHARD.pull || shard.fadesAt - tick < gap / 4) return 0;
    return (4 * (gap - Math.min(...course.map((place) => distance(shard, place))))) / (gap + 60);
  });
  const toWall = Math.min(end.x, end.y, world.width - end.x, world.height - end.y);
  const pool = landmarkAt(state, end);
  const toEye =
    pool?.kind === 'whirlpool' ? Math.min(...course.map((place) => distance(pool, place))) : Infinity;
  return (
    fights + greed * prizes - Math.max(0, 4 * WHIRLPOOL.eye - toEye) / 4 - Math.max(0, 300 - toWall) / 60
  );
}

/** A few times a second, weighs shooting each near enemy against flying each way, by where the kick will take it. */
export function createBot(seed: number, skill: Skill = SKILLS.hard): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  let thinkAt = 0;
  return (state) => {
    const { ship, tick } = state;
    if (tick < thinkAt) return [];
    thinkAt = tick + skill.thinkTicks + nextIndex(random, 4);
    if (state.hasOffer)
      return [{ type: 'refit', refit: skill.refit ?? REFITS[nextIndex(random, REFITS.length)] ?? 'rapid' }];
    const seen = state.enemies
      .map((enemy) => ({ enemy, gap: distance(ship, enemy) }))
      .filter(({ gap }) => gap < SIGHT)
      .sort((a, b) => a.gap - b.gap)
      .slice(0, ATTENTION.enemies)
      .map(({ enemy, gap }) => ({ enemy, gap, aim: aimAt(state, enemy) }));
    const isQuiet =
      (seen[0]?.gap ?? SIGHT) > 0.8 * SIGHT && state.shards.every((shard) => distance(shard, ship) > SIGHT);
    if (isQuiet && landmarkAt(state, ship)?.kind !== 'whirlpool')
      return ship.aim === null ? [] : [{ type: 'coast' }];
    const targets = seen.filter(({ enemy }, index) => index < ATTENTION.targets || enemy.kind === 'lancer');
    const best = [...targets.map(({ aim }) => aim), ...ESCAPES]
      .map((degrees) => ({ degrees, worth: worthOf(state, seen, degrees, skill) }))
      .reduce((one, other) => (other.worth > one.worth ? other : one));
    const slip = nextIndex(random, 2 * skill.tremor + 1) - skill.tremor;
    return [{ type: 'aim', degrees: (best.degrees + slip + 360) % 360 }];
  };
}
