import { SHIELDS } from '../elements/elements';
import { briefingOf } from './briefing';
import type { Config } from './config';
import { firstWaveOf } from './course';
import { NO_DESIGN } from './design';
import { emptyState } from './empty-state';
import { GUNS } from './guns';
import { elementOf } from './lattice/picture';
import { levelSchema, type LevelText, LONGEST } from './level';
import { chapterOf } from './levels/chapters';
import { seconds } from './measures';
import { beginLevel, beginWave, gainUpgrade, loadGun, offerAfter } from './run';
import { gainCharges } from './shields';
import type { State } from './state';
import { THREATS } from './threats';
import { applyModifier, BASE_TUNING } from './tuning';
import { TWISTS } from './twists';

/** In a room, where others wait. */
const CHOOSING_TICKS = seconds(15);

export function createLevel(config: Config, text: LevelText): State {
  const level = levelSchema.parse(text);
  // A level is the same whatever the seed.
  const state = emptyState(2, config, config.level, BASE_TUNING);
  applyModifier(state.tuning, GUNS[level.gun]);
  applyModifier(state.tuning, TWISTS[level.twist]);
  state.level = briefingOf(level);
  state.place = chapterOf(config.level);
  state.queue = [...level.atoms].map(elementOf);
  state.shotsLeft = level.shots ?? null;
  if (level.seconds || config.design !== NO_DESIGN) state.deadline = seconds(level.seconds ?? LONGEST);
  state.heldPowerups = level.powerups;
  state.blender = level.hasFullBlender ? state.tuning.blenderSize : 0;
  for (const shield of level.shields) gainCharges(state, shield, 1);
  beginLevel(state, level);
  loadGun(state);
  return state;
}

export function createRun(config: Config, seed: number): State {
  const state = emptyState(2, config, seed, BASE_TUNING);
  for (const modifier of [GUNS[config.gun], TWISTS[config.twist], ...THREATS.slice(0, config.threat)])
    applyModifier(state.tuning, modifier);
  if (config.timer) state.tuning.choosingTicks = CHOOSING_TICKS;
  for (let wave = 1; wave < firstWaveOf(config); wave++)
    for (const id of offerAfter(state, wave).slice(0, 1)) gainUpgrade(state, id);
  // A late start also has the supplies that a run would have saved by then.
  const supplies = Number(config.firstAct > 1);
  for (const shield of SHIELDS) gainCharges(state, shield, supplies);
  state.heldPowerups = supplies;
  beginWave(state, firstWaveOf(config));
  loadGun(state);
  return state;
}
