import type { Emit } from './commands';
import type { TwistId } from './settings';
import type { State } from './state';
import { fly } from './step';
import type { Family } from './tuning';
import { TWISTS } from './twists';
import { UPGRADES } from './upgrades';
import { fly as firstFly } from './v1/fly';
import { TWISTS as FIRST_TWISTS } from './v1/twists';
import { UPGRADES as FIRST_UPGRADES } from './v1/upgrades';

interface Words {
  name: string;
  text: string;
}

/** What the screen and the bots need of a rules version, beyond its state. */
interface Version {
  fly(state: State, emit: Emit): void;
  twists: Record<TwistId, Words>;
  upgrades: Record<string, Words & { family: Family }>;
}

const VERSIONS: Version[] = [
  { fly: firstFly, twists: FIRST_TWISTS, upgrades: FIRST_UPGRADES },
  { fly, twists: TWISTS, upgrades: UPGRADES },
];

export const versionOf = ({ version }: { version: number }): Version => VERSIONS[version - 1] as Version;

export function upgradeOf(state: { version: number }, id: string): Version['upgrades'][string] {
  return versionOf(state).upgrades[id] as Version['upgrades'][string];
}
