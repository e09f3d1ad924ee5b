import type { TwistId } from './settings';
import type { Family } from './tuning';
import { TWISTS } from './twists';
import { UPGRADES } from './upgrades';
import { TWISTS as FIRST_TWISTS } from './v1/twists';
import { UPGRADES as FIRST_UPGRADES } from './v1/upgrades';

interface Words {
  name: string;
  text: string;
}

/** What the screen needs of a rules version, beyond its state. */
interface Version {
  twists: Record<TwistId, Words>;
  upgrades: Record<string, Words & { family: Family }>;
}

const VERSIONS: Version[] = [
  { twists: FIRST_TWISTS, upgrades: FIRST_UPGRADES },
  { twists: TWISTS, upgrades: UPGRADES },
];

export const versionOf = ({ version }: { version: number }): Version => VERSIONS[version - 1] as Version;

export function upgradeOf(state: { version: number }, id: string): Version['upgrades'][string] {
  return versionOf(state).upgrades[id] as Version['upgrades'][string];
}
