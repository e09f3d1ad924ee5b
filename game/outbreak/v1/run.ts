// The course of a run: wave, upgrade, wave, and how it ends.
import { MAX_TICKS } from '../../engine/definition';
import { createRandom, shuffled } from '../../engine/random';
import type { Emit, Objection } from '../commands';
import { actOf, enterPhase, isBossWave, isOutOfTimeToChoose, lastWaveOf, payBonus } from '../course';
import { infect } from '../infection';
import { LAST_WAVE, MAX_INFECTION, seconds } from '../measures';
import { gainPowerups } from '../powerups';
import { stockUp } from '../shields';
import { applyModifier } from '../tuning';
import { endingOfLevel } from './campaign';
import { levelOf } from './levels';
import { summonShip } from './ships';
import type { State } from './state';
import { UPGRADE_IDS, type UpgradeId, UPGRADES } from './upgrades';
import { fallSpeedOf, planWave } from './waves';

const CLEARED_TICKS = { wave: seconds(1.6), boss: seconds(3) } as const;

/** Times the wave's number. */
const CLEAN_WAVE_POINTS = 100;

export function beginWave(state: State, wave: number): void {
  state.wave = wave;
  state.landings = 0;
  state.offer = [];
  state.waveRandom = createRandom(state.seed, `wave ${wave}`);
  enterPhase(state, 'playing');
  state.place = actOf(wave);
  state.fallSpeed = fallSpeedOf(state);
  state.arrivals = planWave(state);
  stockUp(state);
  gainPowerups(state, state.tuning.wavePowerups);
  if (isBossWave(wave)) summonShip(state);
}

/** Three that the player lacks, in an order that the seed fixes for each wave. */
export function offerAfter({ seed, upgrades }: State, wave: number): UpgradeId[] {
  return shuffled(createRandom(seed, `upgrades ${wave}`), UPGRADE_IDS)
    .filter((id) => !upgrades.includes(id))
    .slice(0, 3);
}

export function gainUpgrade(state: State, id: UpgradeId): void {
  state.upgrades.push(id);
  applyModifier(state.tuning, UPGRADES[id]);
}

function beginNextWave(state: State, emit: Emit): void {
  beginWave(state, state.wave + 1);
  emit({ type: 'waveBegan', wave: state.wave });
}

function offerUpgrades(state: State, emit: Emit): void {
  state.offer = offerAfter(state, state.wave);
  if (state.offer.length > 0) enterPhase(state, 'choosing');
  else beginNextWave(state, emit);
}

/** With Earth cured, 0 ends the run and 1 goes on. */
export function pick(state: State, index: number, emit: Emit): Objection {
  if (state.phase === 'cured' && index === 0) return void (state.ending = 'cured');
  if (state.phase === 'cured' && index === 1) return offerUpgrades(state, emit);
  const upgrade = state.offer[index];
  if (!upgrade) return 'There is nothing to pick just now.';
  gainUpgrade(state, upgrade);
  emit({ type: 'picked', upgrade });
  beginNextWave(state, emit);
}

function clearWave(state: State, emit: Emit): void {
  const isClean = state.landings === 0;
  const points = isClean ? CLEAN_WAVE_POINTS * state.wave : 0;
  if (isClean) infect(state, -state.tuning.cleanWaveCure);
  state.payout = points;
  payBonus(state, points);
  state.tally.cleanWaves += Number(isClean);
  enterPhase(state, 'cleared');
  emit({ type: 'waveCleared', isClean, points });
}

function leaveWave(state: State, emit: Emit): void {
  state.powerups = [];
  state.shots = [];
  if (state.wave === LAST_WAVE) {
    state.isCured = true;
    state.infection = 0;
    enterPhase(state, 'cured');
    emit({ type: 'cured' });
  } else if (state.wave === lastWaveOf(state.config)) state.ending = 'held';
  else offerUpgrades(state, emit);
}

/** A level's walls hang still, and need not be cleared. */
function isSkyClear({ boss, arrivals, molecules, blockers }: State): boolean {
  return !boss && arrivals.length + blockers.length === 0 && molecules.every(({ speed }) => speed === 0);
}

export function advanceRun(state: State, emit: Emit): void {
  const { phase } = state;
  const level = levelOf(state.config);
  const ticks = state.tick - state.phaseAt;
  const isWaveOver = phase === 'cleared' && ticks >= CLEARED_TICKS[isBossWave(state.wave) ? 'boss' : 'wave'];
  if (state.infection >= MAX_INFECTION) state.ending = 'infected';
  else if (phase === 'playing' && isSkyClear(state)) clearWave(state, emit);
  else if (level) state.ending = endingOfLevel(state, level, isWaveOver);
  else if (isWaveOver) leaveWave(state, emit);
  else if (isOutOfTimeToChoose(state)) pick(state, 0, emit);
  if (state.tick >= MAX_TICKS) state.ending ??= 'time';
}
