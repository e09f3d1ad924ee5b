import { type Landmark, LANDMARKS } from './landmarks';
import { ENEMY_KINDS, type EnemyKind, FIRST_KINDS } from './measures';
import { FIRST_WEAPONS, WEAPONS, type Weapons } from './weapons';

/** What differs between rules versions. */
export interface Rules {
  weapons: Weapons;
  enemyKinds: EnemyKind[];
  hasShards: boolean;
  hasBosses: boolean;
  /** Whether an enemy that is pushed out of the ship slides on past it. */
  enemiesSlipPast: boolean;
  hasRefits: boolean;
  landmarks: Landmark[];
}

export function rulesIn(version: number): Rules {
  return {
    weapons: version > 1 ? WEAPONS : FIRST_WEAPONS,
    enemyKinds: [...(version > 1 ? ENEMY_KINDS : FIRST_KINDS)],
    hasShards: version > 1,
    hasBosses: version > 1,
    enemiesSlipPast: version > 1,
    hasRefits: version > 2,
    landmarks: version > 2 ? [...LANDMARKS] : [],
  };
}
