export const WORLD = { width: 2880, height: 1632 } as const;
export const CELL = 32;

export const SHIP = {
  size: 20,
  /** The share of its speed that it loses in a second, applied tick by tick. */
  drag: 1.8,
  safeSeconds: 1.5,
  /** From its centre to the reticle. */
  reticle: 40,
} as const;

export const FIRST_KINDS = ['seeker', 'oblivious', 'layer', 'mine'] as const;
export const ENEMY_KINDS = [...FIRST_KINDS, 'magpie', 'lancer', 'guard', 'queen'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

/** Speeds are in pixels a second. `share` is its weight among spawns, and `shards` how many it leaves. */
// prettier-ignore
export const ENEMIES = {
  seeker: { name: 'Seeker', size: 12, health: 2, speed: 150, points: 10, share: 6, shards: 1 },
  oblivious: { name: 'Oblivious', size: 16, health: 6, speed: 80, points: 20, share: 3, shards: 2 },
  layer: { name: 'Mine Layer', size: 20, health: 80, speed: 30, points: 100, share: 1, shards: 5 },
  mine: { name: 'Mine', size: 12, health: 4, speed: 0, points: 5, share: 0, shards: 0 },
  magpie: { name: 'Magpie', size: 16, health: 8, speed: 170, points: 30, share: 1, shards: 1 },
  lancer: { name: 'Lancer', size: 18, health: 70, speed: 560, points: 10, share: 0, shards: 0 },
  guard: { name: 'Guard', size: 18, health: 20, speed: 0, points: 20, share: 0, shards: 1 },
  queen: { name: 'Queen', size: 19, health: 150, speed: 115, points: 300, share: 0, shards: 16 },
} as const;

export const LARGEST_ENEMY = ENEMIES.layer.size;
export const MINE_SECONDS = 3;
export const MOST = { enemies: 300, mines: 200, magpies: 3, shards: 200 } as const;
