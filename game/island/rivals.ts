import type { Skill } from './skill';
import type { State } from './state';

/** How the computer in a seat plays: as the map says, or else as the settings do. */
export function skillOf({ map, config }: Pick<State, 'map' | 'config'>, seat: number): Skill {
  return map.rivals?.[seat - 1] ?? config;
}
