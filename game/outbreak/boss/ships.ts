import { cos, type Point, sin } from '../../engine/math';
import type { FormationId } from '../formations';
import { FIELD } from '../measures';

export type Attack = 'mine' | 'mineRow' | 'beam';

export interface ShipPhase {
  /** Which parts are weak points, the hits that each takes, and how many of them, from the first, wear armour. */
  weakPoints: number[];
  hits: number;
  armoured: number;
  /** Of its motion; less than 0 runs it backward. */
  speed: number;
  /** What it drops, and the seconds between drops. */
  drops: FormationId[];
  dropGap: number;
  /** Taken in turn, and the seconds between them. */
  attacks: Attack[];
  attackGap: number;
  /** Whether its weak points take another element at each hit. */
  shifts?: boolean;
}

export interface Ship {
  name: string;
  radii: number[];
  /** Where a part is at a time. The first part is the ship's body, from which it drops and attacks. */
  place(part: number, clock: number): Point;
  phases: ShipPhase[];
}

const MIDDLE = FIELD.width / 2;

/** Its body, two wings, two pods under them, and a core under the body. */
// prettier-ignore
const SEEDER_PARTS = [[0, 0], [-105, 8], [105, 8], [-135, 62], [135, 62], [0, 78]];

/** A saucer that sweeps from side to side, with its weak points hanging below. */
const seeder: Ship = {
  name: 'The Seeder',
  radii: [66, 38, 38, 33, 33, 36],
  place(part, clock) {
    const [x = 0, y = 0] = SEEDER_PARTS[part] ?? [];
    return { x: MIDDLE + 170 * sin(0.4 * clock) + x, y: 160 + 14 * sin(1.3 * clock) + y };
  },
  phases: [
    {
      weakPoints: [3, 4],
      hits: 4,
      armoured: 0,
      speed: 1,
      drops: ['single', 'twins'],
      dropGap: 3.5,
      attacks: [],
      attackGap: 5,
    },
    {
      weakPoints: [5],
      hits: 6,
      armoured: 1,
      speed: 1.4,
      drops: ['triad', 'drifter'],
      dropGap: 3,
      attacks: ['mine'],
      attackGap: 5,
    },
  ],
};

/** A hub with six pods that wheel round it, so that each is in reach for half of a turn. */
const warden: Ship = {
  name: 'The Warden',
  radii: [70, 33, 33, 33, 33, 33, 33],
  place(part, clock) {
    const reach = part === 0 ? 0 : 135;
    const degrees = 0.5 * clock + 60 * part;
    return { x: MIDDLE + 110 * sin(0.23 * clock) + reach * sin(degrees), y: 225 - reach * cos(degrees) };
  },
  phases: [
    {
      weakPoints: [1, 3, 5],
      hits: 2,
      armoured: 0,
      speed: 1,
      drops: ['triad', 'column'],
      dropGap: 3.2,
      attacks: ['beam'],
      attackGap: 6,
    },
    {
      weakPoints: [2, 4, 6],
      hits: 2,
      armoured: 2,
      speed: -1.4,
      drops: ['crown', 'twins'],
      dropGap: 2.8,
      attacks: ['beam', 'mine'],
      attackGap: 4.5,
    },
    {
      weakPoints: [0],
      hits: 6,
      armoured: 1,
      speed: 2.4,
      drops: ['flower', 'diamond'],
      dropGap: 2.8,
      attacks: ['beam'],
      attackGap: 3,
    },
  ],
};

/** A head and eight segments that weave a figure of eight, and so hide one another. It dies from the tail up. */
const serpent: Ship = {
  name: 'The Serpent',
  radii: [50, 36, 36, 35, 35, 34, 33, 32, 30],
  place(part, clock) {
    const degrees = 0.36 * clock - (part === 0 ? -3 : 15 * part);
    return { x: MIDDLE + 280 * sin(degrees), y: 235 + 105 * sin(2 * degrees) };
  },
  phases: [
    {
      weakPoints: [6, 7, 8],
      hits: 2,
      armoured: 0,
      speed: 1,
      drops: ['snake', 'wings'],
      dropGap: 3.6,
      attacks: ['mineRow'],
      attackGap: 8,
    },
    {
      weakPoints: [2, 4, 3, 5],
      hits: 2,
      armoured: 1,
      speed: 1.15,
      drops: ['layers', 'triad'],
      dropGap: 3,
      attacks: ['beam', 'mine'],
      attackGap: 4,
    },
    {
      weakPoints: [0],
      hits: 6,
      armoured: 1,
      speed: 1.5,
      drops: ['hourglass', 'comet'],
      dropGap: 3,
      attacks: ['beam', 'mineRow', 'beam'],
      attackGap: 3.5,
      shifts: true,
    },
  ],
};

/** One for each act. */
const SHIPS = [seeder, warden, serpent] as const;

export function shipOf(boss: { ship: number }): Ship {
  return SHIPS[boss.ship] ?? seeder;
}

export function phaseOf(boss: { ship: number; phase: number }): ShipPhase {
  return shipOf(boss).phases[boss.phase] as ShipPhase;
}
