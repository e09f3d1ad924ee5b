// The course of a run or a level: board, upgrade, board, and how it ends.
import { MAX_TICKS } from '../engine/definition';
import { createRandom, shuffled } from '../engine/random';
import { dealAtom } from './atoms';
import { hangBoard, isBoardClear, payOut } from './board';
import { summonShip } from './boss/armoured';
import type { Emit, Objection } from './commands';
import { actOf, enterPhase, isBossWave, isOutOfTimeToChoose, lastWaveOf, payBonus } from './course';
import { infect } from './infection';
import type { Level } from './level';
import { LAST_WAVE, MAX_INFECTION, seconds } from './measures';
import { gainPowerups } from './powerups';
import { stockUp } from './shields';
import type { State } from './state';
import { applyModifier } from './tuning';
import { isUseful, UPGRADE_IDS, UPGRADES, type UpgradeId } from './upgrades';
import { dealWave } from './waves/deal';

/** Long enough for the last catch to fall, a ship to die, and the sun to rise. */
const CLEARED_TICKS = { board: seconds(2.2), ship: seconds(3.6), cure: seconds(7) } as const;

/** Hangs the first board of a level or a wave, and loads the gun for it. */
export function beginLevel(state: State, { boards, ship }: Level): void {
  state.boards = boards;
  state.landings = 0;
  state.waveRandom = createRandom(state.seed, `wave ${state.wave}`);
  enterPhase(state, 'playing');
  if (ship) summonShip(state, ship);
  hangBoard(state, 0);
}

export function loadGun(state: State): void {
  state.loaded = dealAtom(state, []);
  state.next = dealAtom(state, [state.loaded]);
}

export function beginWave(state: State, wave: number): void {
  state.wave = wave;
  state.place = actOf(wave);
  state.offer = [];
  stockUp(state);
  gainPowerups(state, state.tuning.wavePowerups);
  beginLevel(state, dealWave(state));
}

/** Three that the player lacks and can use, in an order that the seed fixes for each wave. A ship is followed by none. */
export function offerAfter({ seed, upgrades, tuning }: State, wave: number): UpgradeId[] {
  if (isBossWave(wave)) return [];
  return shuffled(createRandom(seed, `upgrades ${wave}`), UPGRADE_IDS)
    .filter((id) => !upgrades.includes(id) && isUseful(id, tuning))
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

export function pick(state: State, index: number, emit: Emit): Objection {
  const upgrade = UPGRADE_IDS.find((id) => id === state.offer[index]);
  if (!upgrade) return 'There is nothing to pick just now.';
  gainUpgrade(state, upgrade);
  emit({ type: 'picked', upgrade });
  beginNextWave(state, emit);
}

function clearBoard(state: State, emit: Emit): void {
  const isClean = state.landings === 0;
  state.payout = payOut(state);
  payBonus(state, state.payout);
  if (isClean) infect(state, -Math.max(0, state.tuning.cleanWaveCure));
  state.tally.boards++;
  state.tally.cleanWaves += Number(isClean);
  enterPhase(state, 'cleared');
  emit({ type: 'waveCleared', isClean, points: state.payout });
  if (state.level || state.wave !== LAST_WAVE) return;
  state.isCured = true;
  state.infection = 0;
  emit({ type: 'cured' });
}

function leaveBoard(state: State, emit: Emit): void {
  state.powerups = [];
  state.shots = [];
  if (state.level && state.tally.bosses === 0 && state.board < state.boards.length - 1) {
    enterPhase(state, 'playing');
    hangBoard(state, state.board + 1);
    emit({ type: 'phaseBegan', phase: state.board });
  } else if (state.level) state.ending = 'won';
  else if (state.wave === lastWaveOf(state.config)) state.ending = state.isCured ? 'cured' : 'held';
  else {
    state.offer = offerAfter(state, state.wave);
    if (state.offer.length > 0) enterPhase(state, 'choosing');
    else beginNextWave(state, emit);
  }
}

function restOf({ isCured, level, wave, tally }: State): number {
  const wasShip = level ? tally.bosses > 0 : isBossWave(wave);
  return CLEARED_TICKS[isCured ? 'cure' : wasShip ? 'ship' : 'board'];
}

export function advance(state: State, emit: Emit): void {
  const { phase, level, tally } = state;
  if (state.infection >= MAX_INFECTION) state.ending = 'infected';
  else if (level && tally.breaches > 0) state.ending = 'failed';
  else if (phase === 'playing' && isBoardClear(state)) clearBoard(state, emit);
  else if (phase === 'playing' && state.shotsLeft === 0 && state.shots.length === 0) state.ending = 'failed';
  else if (phase === 'cleared' && state.tick - state.phaseAt >= restOf(state)) leaveBoard(state, emit);
  else if (isOutOfTimeToChoose(state)) pick(state, 0, emit);
  // A board that was cleared in time has its moment.
  if (state.tick >= MAX_TICKS || (state.tick >= state.deadline && state.phase === 'playing'))
    state.ending ??= 'time';
}
