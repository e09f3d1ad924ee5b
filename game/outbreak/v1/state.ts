import type { Element } from '../../elements/elements';
import type { ShipPhase } from '../boss/ships';
import type { Boss, State as Shared } from '../state';
import type { Config } from './config';
import type { FormationId } from './formations';
import type { Supply } from './level';
import type { Tuning } from './tuning';
import type { UpgradeId } from './upgrades';

/** Where a level wants other than the usual: a height to appear at, a percent of the speed, and a sway. */
interface Motion {
  y?: number;
  speed?: number;
  sway?: number;
}

/** Something that enters the sky, `at` ticks into its wave. */
export type Arrival = { at: number; x: number } & Motion &
  (
    | { kind: 'supply'; supply: Supply }
    | { kind: 'blocker' | 'powerup' }
    | { kind: 'formation'; formation: FormationId | string[]; elements: Element[]; isMirrored: boolean }
  );

export type Falling = Exclude<Arrival, { kind: 'supply' }>;

export interface DroppingPhase extends ShipPhase {
  /** What the ship drops, and the seconds between drops. */
  drops: FormationId[];
  dropGap: number;
}

export interface State extends Shared {
  config: Config;
  tuning: Tuning;
  offer: UpgradeId[];
  arrivals: Arrival[];
  boss: Boss<DroppingPhase> | null;
  /** The tick of the ship's next drop. */
  dropAt: number;
}
