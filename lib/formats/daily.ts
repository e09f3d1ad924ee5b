import type { GameDefinition } from '@/game/engine/definition';
import { createRandom } from '@/game/engine/random';
import type { RunSummary } from './api';
import { defaultsOf, rulesKey, type Setup } from './config-link';

const DAY_MS = 86_400_000;
/** A challenge begun before midnight may end this much after it. */
const OVERRUN_MS = 3_600_000;

/** Whole UTC days since 1970. */
const dayOf = (time: number): number => Math.floor(time / DAY_MS);

/** Frozen: players' streaks and past days' boards are found by it. */
function dailySeed(gameId: string, day: number): number {
  return createRandom(day, `daily ${gameId}`).counter;
}

/** The default rules, with the same seed for everyone during a UTC day. */
export function dailySetup(game: GameDefinition, time: number = Date.now()): Required<Setup> {
  return { config: defaultsOf(game), seed: dailySeed(game.id, dayOf(time)) };
}

/** The days in a row, up to today or yesterday, whose challenge was finished on the day, in any game. */
export function dailyStreak(games: GameDefinition[], runs: RunSummary[], now: number): number {
  const days = new Set<number>();
  for (const { game: id, config, seed, finishedAt } of runs) {
    const game = games.find((each) => each.id === id);
    const day = [finishedAt, finishedAt - OVERRUN_MS].map(dayOf).find((each) => dailySeed(id, each) === seed);
    if (game && day !== undefined && rulesKey(game, config) === '') days.add(day);
  }
  const last = days.has(dayOf(now)) ? dayOf(now) : dayOf(now) - 1;
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}
