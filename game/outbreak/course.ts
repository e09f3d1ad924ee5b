// Waves, acts and the phases of a wave.
import { ACTS, LAST_WAVE, WAVES_IN_ACT } from './measures';
import type { Settings } from './settings';
import type { Phase, State } from './state';

// prettier-ignore
const TITLES = [
  'First Contact', 'Falling Mines', 'Bonds', 'The Seeder',
  'Northern Lights', 'Crosswinds', 'Deep Layers', 'The Warden',
  'Eclipse', 'The Long Night', 'Last Stand', 'The Serpent',
];

export function titleOf(wave: number): string {
  return TITLES[wave - 1] ?? `Aftershock ${wave - LAST_WAVE}`;
}

/** From 0. */
export function actOf(wave: number): number {
  return Math.floor((wave - 1) / WAVES_IN_ACT) % ACTS;
}

export function isBossWave(wave: number): boolean {
  return wave % WAVES_IN_ACT === 0;
}

export function firstWaveOf({ firstAct }: Settings): number {
  return (firstAct - 1) * WAVES_IN_ACT + 1;
}

export function lastWaveOf({ firstAct, acts }: Settings): number {
  return Math.min(ACTS, firstAct + acts - 1) * WAVES_IN_ACT;
}

export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseAt = state.tick;
}

export function isHeld({ phase }: State): boolean {
  return phase === 'choosing' || phase === 'cured';
}

export function isOutOfTimeToChoose(state: State): boolean {
  const { choosingTicks } = state.tuning;
  return isHeld(state) && choosingTicks > 0 && state.tick - state.phaseAt >= choosingTicks;
}

export function payBonus(state: State, points: number): void {
  state.score += points;
  state.tally.bonus += points;
}
