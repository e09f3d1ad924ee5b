import { firstWaveOf } from '../course';
import { emptyState } from '../empty-state';
import { applyModifier } from '../tuning';
import { setUpLevel, waveOfLevel } from './campaign';
import type { Config } from './config';
import { levelOf } from './levels';
import { beginWave, gainUpgrade, offerAfter } from './run';
import type { State } from './state';
import { FIRST_TUNING } from './tuning';
import { TWISTS } from './twists';

export function create(config: Config, seed: number): State {
  const level = levelOf(config);
  // A level is the same whatever the seed.
  const empty = emptyState(1, config, level ? config.level : seed, FIRST_TUNING);
  const state = Object.assign(empty, { arrivals: [], dropAt: 0 }) as unknown as State;
  applyModifier(state.tuning, TWISTS[level?.twist ?? config.twist]);
  applyModifier(state.tuning, { adds: level?.adds ?? {} });
  for (const id of level?.upgrades ?? []) gainUpgrade(state, id);
  for (let wave = 1; wave < firstWaveOf(config); wave++)
    for (const id of offerAfter(state, wave).slice(0, 1)) gainUpgrade(state, id);
  beginWave(state, level ? waveOfLevel(config.level, level) : firstWaveOf(config));
  if (level) setUpLevel(state, level);
  return state;
}
