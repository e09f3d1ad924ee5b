export const KINDS = ['regular', 'armored', 'ranged', 'wall'] as const;
export type Kind = (typeof KINDS)[number];

interface Traits {
  name: string;
  cost: number;
  population: number;
  killValue: number;
  health: number;
  /** Taken off every hit. */
  armour: number;
  /** Of one attack, once a second. */
  damage: number;
  /** Pixels from edge to edge. */
  range: number;
  /** Pixels a second. */
  speed: number;
  /** The side, in pixels. */
  size: number;
}

// prettier-ignore
export const TRAITS: Record<Kind, Traits> = {
  regular: { name: 'Regular', cost: 10, population: 1, killValue: 1, health: 250, armour: 0, damage: 20, range: 10, speed: 55, size: 10 },
  armored: { name: 'Armored', cost: 20, population: 2, killValue: 2, health: 320, armour: 14, damage: 35, range: 10, speed: 22, size: 10 },
  ranged: { name: 'Ranged', cost: 10, population: 1, killValue: 1, health: 40, armour: 0, damage: 32, range: 280, speed: 35, size: 10 },
  wall: { name: 'Wall', cost: 10, population: 0, killValue: 1, health: 600, armour: 10, damage: 0, range: 0, speed: 0, size: 30 },
};

/** The kind that each is made to beat. */
export const PREY = { regular: 'ranged', ranged: 'armored', armored: 'regular', wall: undefined } as const;
