import { type GameDefinition, TICKS_PER_SECOND } from '@/game/engine/definition';
import { createRandom } from '@/game/engine/random';
import type { RunSummary } from './api';
import { rulesKey, type Terms } from './config-link';

const DAY_MS = 86_400_000;
/** A challenge begun before midnight may end this much after it. */
const OVERRUN_MS = 3_600_000;

/** Whole UTC days since 1970. */
export const dayOf = (time: number = Date.now()): number => Math.floor(time / DAY_MS);

/** There was no challenge before it. */
const FIRST_DAY = dayOf(Date.UTC(2026, 0));

/** Frozen: players' streaks and past days' boards are found by it. */
export function dailySeed(gameId: string, day: number): number {
  return createRandom(day, `daily ${gameId}`).counter;
}

/** The same rules and seed for everyone during a UTC day. */
export function dailyTerms(game: GameDefinition, time: number = Date.now()): Required<Terms> {
  const day = dayOf(time);
  return {
    rulesVersion: game.rulesVersion,
    config: game.config.parse(game.daily?.(day) ?? {}),
    seed: dailySeed(game.id, day),
  };
}

function isDailyOf(game: GameDefinition, { rulesVersion, config, seed }: Terms, day: number): boolean {
  if (seed !== dailySeed(game.id, day)) return false;
  return (
    rulesKey(game, { rulesVersion, config }) ===
    rulesKey(game, { rulesVersion, config: game.daily?.(day) ?? {} })
  );
}

/** The day whose challenge a game is, if any. A device's clock may be a day behind. */
export function dayOfDaily(game: GameDefinition, terms: Terms): number | undefined {
  if (terms.seed === undefined) return undefined;
  for (let day = dayOf() + 1; day >= FIRST_DAY; day--) if (isDailyOf(game, terms, day)) return day;
  return undefined;
}

/** "Daily #360", and what sets it apart if anything does. */
export function titleOfDaily(day: number, name?: string): string {
  return `Daily #${day - FIRST_DAY + 1}${name ? `: ${name}` : ''}`;
}

export const startOfDay = (day: number): number => day * DAY_MS;

/** Whole days since 1970, by the player's own calendar. */
export function localDayOf(time: number = Date.now()): number {
  return dayOf(time - new Date(time).getTimezoneOffset() * 60_000);
}

/** The runs that finished a challenge while it was open, in any game. */
export function dailyRuns(games: GameDefinition[], runs: readonly RunSummary[]): RunSummary[] {
  return runs.filter((run) => {
    const game = games.find(({ id }) => id === run.game);
    return (
      game && [run.finishedAt, run.finishedAt - OVERRUN_MS].some((time) => isDailyOf(game, run, dayOf(time)))
    );
  });
}

/** The player's own days on which they finished a challenge. One that runs past midnight counts for the day that it began on. */
export function dailyDays(games: GameDefinition[], runs: readonly RunSummary[]): Set<number> {
  return new Set(
    dailyRuns(games, runs).map(({ finishedAt, ticks }) =>
      localDayOf(finishedAt - (1000 * ticks) / TICKS_PER_SECOND),
    ),
  );
}

/** Such days in a row, up to `today` or the day before. */
export function dailyStreak(games: GameDefinition[], runs: readonly RunSummary[], today: number): number {
  const days = dailyDays(games, runs);
  const last = days.has(today) ? today : today - 1;
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

/** Whether there can be a streak at all, which takes no game's rules to tell. */
export function mayHaveStreak(runs: readonly RunSummary[], today: number): boolean {
  return runs.some(
    ({ game, seed, finishedAt }) =>
      localDayOf(finishedAt) >= today - 1 &&
      [finishedAt, finishedAt - OVERRUN_MS].some((time) => seed === dailySeed(game, dayOf(time))),
  );
}
