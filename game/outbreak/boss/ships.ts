import { cos, type Point, sin } from '../../engine/math';
import { FIELD } from '../measures';

export type Attack = 'mine' | 'mineRow' | 'beam';

export interface ShipPhase {
  /** Which parts are weak points, the hits that each takes, and how many of them, from the first, are plated. */
  weakPoints: number[];
  hits: number;
  armoured: number;
  /** Of its motion; less than 0 runs it backward. */
  speed: number;
  /** Taken in turn, and the seconds between them. */
  attacks: Attack[];
  attackGap: number;
  /** Whether its weak points take another element at each hit. */
  shifts?: boolean;
}

interface Ship {
  name: string;
  radii: number[];
  /** Where a part is at a time. The first part is the ship's body, from which it attacks. */
  place(part: number, clock: number, sweep: number): Point;
  /** The degrees that its body turns through for each unit of its clock. */
  spin: number;
}

const MIDDLE = FIELD.width / 2;

/** Its body, two wings, two pods under them, and a core under the body. */
// prettier-ignore
const SEEDER_PARTS = [[0, 0], [-105, 8], [105, 8], [-135, 62], [135, 62], [0, 78]];

/** A saucer that sweeps from side to side, with its weak points hanging below. */
const seeder: Ship = {
  name: 'The Seeder',
  radii: [66, 38, 38, 33, 33, 36],
  place(part, clock, sweep) {
    const [x = 0, y = 0] = SEEDER_PARTS[part] ?? [];
    return { x: MIDDLE + 170 * sweep * sin(0.4 * clock) + x, y: 160 + 14 * sin(1.3 * clock) + y };
  },
  spin: 0,
};

/** A hub with six pods that wheel round it, so that each is in reach for half of a turn. */
const warden: Ship = {
  name: 'The Warden',
  radii: [70, 33, 33, 33, 33, 33, 33],
  place(part, clock, sweep) {
    const reach = part === 0 ? 0 : 135;
    const degrees = 0.5 * clock + 60 * part;
    const x = MIDDLE + 110 * sweep * sin(0.23 * clock);
    return { x: x + reach * sin(degrees), y: 225 - reach * cos(degrees) };
  },
  spin: 0.5,
};

/** A head and eight segments that weave a figure of eight, and so hide one another. It dies from the tail up. */
const serpent: Ship = {
  name: 'The Serpent',
  radii: [50, 36, 36, 35, 35, 34, 33, 32, 30],
  place(part, clock, sweep) {
    const degrees = 0.36 * clock - (part === 0 ? -3 : 15 * part);
    return { x: MIDDLE + 280 * sweep * sin(degrees), y: 235 + 105 * sin(2 * degrees) };
  },
  spin: 0,
};

/** One for each act. */
const SHIPS = [seeder, warden, serpent] as const;

export function shipOf(boss: { ship: number }): Ship {
  return SHIPS[boss.ship] ?? seeder;
}

export function phaseOf<Phase>(boss: { phases: readonly Phase[]; phase: number }): Phase {
  return boss.phases[boss.phase] as Phase;
}
