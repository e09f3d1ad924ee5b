import { TICKS_PER_SECOND } from '../engine/definition';
import { distance, type Point } from '../engine/math';
import { createRandom, nextIndex } from '../engine/random';
import type { Command } from './commands';
import { QUADRANTS } from './config';
import { directionOf } from './motion';
import type { Enemy, State } from './state';
import { WEAPONS } from './weapons';

const THINK_TICKS = 20;
/** Degrees either way. */
const TREMOR = 4;
const SIGHT = 380;
/** It fears most whatever will be nearest this many ticks from now. */
const FORESIGHT = 25;
const HEADINGS = Array.from({ length: 120 }, (_, index) => ({
  degrees: 3 * index,
  ...directionOf(3 * index),
}));

function headingTo(from: Point, to: Point): number {
  const along = ({ x, y }: Point): number => x * (to.x - from.x) + y * (to.y - from.y);
  return HEADINGS.reduce((best, each) => (along(each) > along(best) ? each : best)).degrees;
}

function threatOf({ ship, enemies }: State): Enemy | undefined {
  const soon = { x: ship.x + ship.vx * FORESIGHT, y: ship.y + ship.vy * FORESIGHT };
  let [worst, least]: [Enemy | undefined, number] = [undefined, Infinity];
  for (const enemy of enemies) {
    const gap = distance(ship, enemy);
    if (gap > SIGHT) continue;
    const nearness =
      gap + 2 * distance(soon, { x: enemy.x + enemy.vx * FORESIGHT, y: enemy.y + enemy.vy * FORESIGHT });
    if (nearness < least) [worst, least] = [enemy, nearness];
  }
  return worst;
}

/** Fires at the nearest threat, which also backs away from it, at about a person's pace. */
export function createBot(seed: number): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  let thinkAt = 0;
  return (state) => {
    const { ship, tick, config, world } = state;
    if (tick < thinkAt) return [];
    thinkAt = tick + THINK_TICKS + nextIndex(random, 4);
    const threat = threatOf(state);
    if (threat) {
      const [weapon = 'laser'] = QUADRANTS.map((quadrant) => config[quadrant]);
      const flight =
        weapon === 'laser' ? 0 : (distance(ship, threat) * TICKS_PER_SECOND) / WEAPONS[weapon].speed;
      const lead = { x: threat.x + threat.vx * flight, y: threat.y + threat.vy * flight };
      const degrees = (headingTo(ship, lead) + nextIndex(random, 2 * TREMOR + 1) - TREMOR + 360) % 360;
      return [{ type: 'aim', degrees }];
    }
    // With nothing in sight, it heads back to open space.
    const centre = { x: world.width / 2, y: world.height / 2 };
    if (distance(ship, centre) > world.height / 3) return [{ type: 'aim', degrees: headingTo(centre, ship) }];
    return ship.aim === null ? [] : [{ type: 'coast' }];
  };
}
