import { MAX_TICKS, TICKS_PER_SECOND } from '../engine/definition';
import { BASE_HEALTH, basesOf } from './bases';
import { populationToSpare } from './buying';
import type { Emit } from './commands';
import { limitOf } from './config';
import { KINDS } from './kinds';
import type { Ending, Player, State } from './state';
import { populationOf } from './statistics';

/** Sorts the better first: by kills, then kill value, then fewer deaths. */
export function byMerit(a: Player, b: Player): number {
  return b.kills - a.kills || b.killValue - a.killValue || a.deaths - b.deaths;
}

/** Those who are still in come first, and of the rest, whoever lasted longer. */
export function byPlace(a: Player, b: Player): number {
  return Number(a.isOut) - Number(b.isOut) || b.outAt - a.outAt || byMerit(a, b);
}

function end(state: State, cause: Ending['cause'], among: Player[]): void {
  const [first, second] = among.toSorted(byMerit);
  const isDraw = !first || (second && byMerit(first, second) === 0);
  state.ending = { cause, winner: isDraw ? null : first.seat };
}

function hasLost({ config, rules }: State, player: Player): boolean {
  const isSpent =
    rules.whenSpent === 'lose' && player.spawned >= limitOf(config, 'spawn') && populationOf(player) === 0;
  return isSpent || player.deaths >= limitOf(config, 'death');
}

/** What is left of the army leaves the field, as nobody's kills, and the bases go free. */
function eliminate(state: State, player: Player, emit: Emit): void {
  const { seat } = player;
  player.isOut = true;
  player.outAt = state.beat;
  for (const kind of KINDS) player.counts[kind] = 0;
  state.boxes = state.boxes.filter((box) => box.seat !== seat);
  state.shots = state.shots.filter((shot) => shot.seat !== seat);
  for (const base of basesOf(state, seat)) Object.assign(base, { seat: null, health: BASE_HEALTH });
  emit({ type: 'eliminated', seat });
}

const playersIn = ({ players }: State): Player[] => players.filter(({ isOut }) => !isOut);

/** Whether anyone has, or can yet buy, a box that could attack another player's. */
function canAnyoneFight(state: State): boolean {
  const mayBuy = (player: Player): boolean =>
    player.spawned < limitOf(state.config, 'spawn') && populationToSpare(state, player) > 0;
  const isArmed = (player: Player): boolean => populationOf(player) > 0 || mayBuy(player);
  const present = playersIn(state).filter((player) => isArmed(player) || player.counts.wall > 0);
  return present.length > 1 && present.some(isArmed);
}

export function applyLimits(state: State, emit: Emit): void {
  const before = playersIn(state);
  if (before.some(({ kills }) => kills >= limitOf(state.config, 'kill'))) return end(state, 'kills', before);
  for (const player of before) if (hasLost(state, player)) eliminate(state, player, emit);
  const left = playersIn(state);
  if (left.length <= 1) end(state, 'survival', left.length === 1 ? left : before);
  else if (state.rules.whenSpent === 'wait' && !canAnyoneFight(state)) end(state, 'spent', left);
}

export const BATTLE_MINUTES = 20;

/** It stands still while the battle is stopped. No recording is longer than `MAX_TICKS`, though. */
export function ticksLeft({ rules, tick, clock }: State): number {
  const ofBattle = rules.hasBattleClock ? BATTLE_MINUTES * 60 * TICKS_PER_SECOND - clock : Infinity;
  return Math.min(ofBattle, MAX_TICKS - tick);
}

export function endOnTime(state: State): void {
  if (!state.ending && ticksLeft(state) <= 0) end(state, 'time', playersIn(state));
}
