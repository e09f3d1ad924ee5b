export const WEAPON_IDS = ['machine', 'rocket', 'cannon', 'laser'] as const;
export type Weapon = (typeof WEAPON_IDS)[number];

export const WEAPON_NAMES: Record<Weapon, string> = {
  machine: 'Machine gun',
  rocket: 'Rocket',
  cannon: 'Cannon',
  laser: 'Laser',
};

/** The ways in which a gun can grow. */
export const REFITS = ['rapid', 'heavy', 'fan'] as const;
export type Refit = (typeof REFITS)[number];

/** Speeds and kicks are in pixels a second. */
type Gun = Record<'shotsPerSecond' | 'damage' | 'kick' | 'speed' | 'size' | 'seconds', number>;

export interface Weapons extends Record<Exclude<Weapon, 'laser'>, Gun> {
  laser: { damagePerSecond: number; range: number; size: number; pierces: boolean };
}

/** Degrees a second. */
export const ROCKET_TURN = 240;
export const CANNON_SPLASH = 80;

/** Each does more damage than the one before, and pushes less. Two shots side by side leave no gap for a Seeker. */
export const WEAPONS: Weapons = {
  machine: { shotsPerSecond: 12, damage: 1, kick: 20, speed: 700, size: 14, seconds: 0.9 },
  rocket: { shotsPerSecond: 1.6, damage: 10, kick: 95, speed: 380, size: 12, seconds: 1.1 },
  cannon: { shotsPerSecond: 0.9, damage: 40, kick: 120, speed: 560, size: 26, seconds: 1.2 },
  laser: { damagePerSecond: 140, range: 340, size: 14, pierces: true },
};

export const FIRST_WEAPONS: Weapons = {
  machine: { ...WEAPONS.machine, size: 6 },
  rocket: { ...WEAPONS.rocket, damage: 9, kick: 60, size: 6 },
  cannon: { ...WEAPONS.cannon, kick: 110 },
  laser: { damagePerSecond: 45, range: 300, size: 6, pierces: false },
};
