import { TICKS_PER_SECOND } from '../engine/definition';
import type { Grid } from '../engine/grid';
import type { Point } from '../engine/math';
import type { Emit } from './commands';
import { type Quadrant, QUADRANTS } from './config';
import { fireLaser } from './laser';
import { SHIP } from './measures';
import { directionOf } from './motion';
import { FAN_DEGREES, gunAt, laserAt } from './refits';
import { type Enemy, newShot, type State } from './state';

const CORNERS: Record<Quadrant, Point> = {
  northWest: { x: -1, y: -1 },
  northEast: { x: 1, y: -1 },
  southEast: { x: 1, y: 1 },
  southWest: { x: -1, y: 1 },
};

const MOST_IN_SIGHT = 3;

/** The guns that can see the reticle: those at either end of each side of the ship that faces it. */
export function gunsInSight(degrees: number): Quadrant[] {
  const { x, y } = directionOf(degrees);
  const clears = (along: number): boolean => along * SHIP.reticle > SHIP.size / 2;
  return QUADRANTS.filter((quadrant) => clears(x * CORNERS[quadrant].x) || clears(y * CORNERS[quadrant].y));
}

export function muzzleOf(ship: Point, quadrant: Quadrant): Point {
  const { x, y } = CORNERS[quadrant];
  return { x: ship.x + (x * SHIP.size) / 2, y: ship.y + (y * SHIP.size) / 2 };
}

export function fireGuns(state: State, grid: Grid<Enemy>, emit: Emit): void {
  const { ship, tick, config } = state;
  state.beams.length = 0;
  if (ship.aim === null) return;
  const way = directionOf(ship.aim);
  for (const quadrant of gunsInSight(ship.aim)) {
    const weapon = config[quadrant];
    const muzzle = muzzleOf(ship, quadrant);
    if (weapon === 'laser') {
      state.beams.push({
        quadrant,
        length: fireLaser(state, laserAt(state, quadrant), grid, muzzle, way, emit),
      });
    } else if (tick >= ship.readyAt[quadrant] && tick >= ship.turnAt[weapon]) {
      const gun = gunAt(state, quadrant, weapon);
      const { shotsPerSecond, speed, kick, seconds, shots } = gun;
      const since = tick - ship.readyAt[quadrant] < 1 ? ship.readyAt[quadrant] : tick;
      ship.readyAt[quadrant] = since + TICKS_PER_SECOND / shotsPerSecond;
      // Guns of a kind take turns, so that three cannons do not all fire at one Seeker.
      ship.turnAt[weapon] = tick + Math.floor(TICKS_PER_SECOND / shotsPerSecond / MOST_IN_SIGHT);
      ship.vx -= (way.x * kick) / TICKS_PER_SECOND;
      ship.vy -= (way.y * kick) / TICKS_PER_SECOND;
      for (let shot = 0; shot < shots; shot++) {
        const { x, y } = directionOf(ship.aim + FAN_DEGREES * (shot - (shots - 1) / 2));
        const [vx, vy] = [(x * speed) / TICKS_PER_SECOND, (y * speed) / TICKS_PER_SECOND];
        state.shots.push(newShot(weapon, gun, muzzle, vx, vy, tick + seconds * TICKS_PER_SECOND));
      }
      emit({ type: 'fired', weapon, ...muzzle });
    }
  }
}
