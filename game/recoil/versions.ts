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
}

export function rulesIn(version: number): Rules {
  return version === 1
    ? {
        weapons: FIRST_WEAPONS,
        enemyKinds: [...FIRST_KINDS],
        hasShards: false,
        hasBosses: false,
        enemiesSlipPast: false,
      }
    : {
        weapons: WEAPONS,
        enemyKinds: [...ENEMY_KINDS],
        hasShards: true,
        hasBosses: true,
        enemiesSlipPast: true,
      };
}
