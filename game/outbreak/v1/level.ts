import type { CampaignLevel } from '../../engine/campaign';
import type { Element, Shield } from '../../elements/elements';
import type { FormationId } from './formations';
import type { TwistId } from '../settings';
import type { Tuning } from './tuning';
import type { UpgradeId } from './upgrades';
import type { Goal } from '../goals';

/** What a level can hand to the player: a shield's charge, or a full blender. */
export type Supply = Shield | 'blender';

/** Things of one kind that come at a steady beat. Its lists are gone through in turn. */
export interface Stream {
  /** A formation, by name or as a picture; or something else that falls; or something given to the player. */
  what: FormationId | string[] | 'blocker' | 'powerup' | Supply;
  /** Seconds. */
  from?: number;
  gap: number;
  count: number;
  x?: number[];
  /** For each formation, the initials of its elements: `ab` is Alpha and Beta. */
  of?: string[];
  /** Percent of the chapter's. */
  speed?: number;
  sway?: number;
  /** Where it appears, if not above the field. */
  y?: number;
}

/** A row of molecules that hang still, but for their sway. */
interface Wall {
  element: Element;
  y: number;
  from: number;
  to: number;
  sway?: number;
}

/** A level is frozen once released, since runs are replayed on it and stars are worked out from its marks. */
export interface Level extends Pick<CampaignLevel, 'name' | 'stars'> {
  goal: Goal;
  tip: string;
  sky: Stream[];
  walls?: Wall[];
  /** Elements that the gun has no atoms of. It never has a wall's. */
  lacks?: Element[];
  upgrades?: UpgradeId[];
  twist?: TwistId;
  adds?: Partial<Tuning>;
  /** With this, its chapter's ship comes, and each weak point takes this many more hits than in a run. */
  bossHits?: number;
}
