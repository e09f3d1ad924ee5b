export const WEAPON_IDS = ['machine', 'rocket', 'cannon', 'laser'] as const;
export type Weapon = (typeof WEAPON_IDS)[number];

/** Speeds and kicks are in pixels a second. */
export const WEAPONS = {
  machine: {
    name: 'Machine gun',
    shotsPerSecond: 12,
    damage: 1,
    kick: 20,
    speed: 700,
    size: 6,
    seconds: 0.9,
  },
  rocket: {
    name: 'Rocket',
    shotsPerSecond: 1.6,
    damage: 9,
    kick: 60,
    speed: 380,
    size: 6,
    seconds: 1.1,
    turn: 240,
  },
  cannon: {
    name: 'Cannon',
    shotsPerSecond: 0.9,
    damage: 40,
    kick: 110,
    speed: 560,
    size: 26,
    seconds: 1.2,
    splash: 80,
  },
  laser: { name: 'Laser', damagePerSecond: 45, range: 300, size: 6 },
} as const;
