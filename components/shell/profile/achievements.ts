import type { GameDefinition } from '@/game/engine/definition';
import { sumOf } from '@/game/engine/math';
import type { RunSummary } from '@/lib/formats/api';
import { MEDAL_SETS, type MedalSet, medalSetOf, medalsOf, campaignsPlayed } from '@/lib/formats/awards';
import { dailyDays, dailyRuns, dayOf } from '@/lib/formats/daily';

/** What achievements are worked out from: finished runs, and nothing else. */
interface History {
  runs: readonly RunSummary[];
  medals: [MedalSet, number][];

  /** The days with a daily challenge, by the player's calendar and by the challenges' own. */
  calendars: Set<number>[];
}

export interface Achievement {
  name: string;
  how: string;
  /** Where to try it. */
  href: string;
  count: number;
  goal: number;
}

type Rule = [name: string, how: string, href: string, goal: number, count: (history: History) => number];

const kinds = (values: unknown[]): number => new Set(values).size;
const gamesWith =
  (medal: number) =>
  ({ medals }: History): number =>
    kinds(medals.filter(([, count]) => count >= medal).map(([set]) => set.game));
const hasMedal = (run: RunSummary): boolean => run.score >= (medalSetOf(run.game, run)?.marks[0] ?? Infinity);

function longestStreak({ calendars }: History): number {
  return Math.max(...calendars.map(longestRow));
}

function longestRow(days: Set<number>): number {
  const lengthFrom = (day: number): number => (days.has(day) ? 1 + lengthFrom(day + 1) : 0);
  return Math.max(0, ...[...days].filter((day) => !days.has(day - 1)).map(lengthFrom));
}

const GAME_COUNT = kinds(MEDAL_SETS.map(({ game }) => game));

/** Those that span the whole arcade. Each game's definition has its own. */
// prettier-ignore
const RULES: Rule[] = [
    ['On the Board', 'Earn a medal', '/arcade', 1, gamesWith(1)],
  ['All-Rounder', 'Earn a medal in every game', '/arcade', GAME_COUNT, gamesWith(1)],
  ['Gold Rush', 'Earn gold in three games', '/arcade', 3, gamesWith(3)],
  ['Peak Form', 'Earn platinum', '/arcade', 1, gamesWith(4)],
  ['Collector', 'Earn medals in twelve presets', '/arcade', 12, ({ medals }) => medals.filter(([, count]) => count > 0).length],
  ['Today’s Special', 'Finish a daily challenge', '/play/outbreak?daily', 1, longestStreak],
  ['Habit', 'Finish a daily three days in a row', '/play/outbreak?daily', 3, longestStreak],
  ['Full Week', 'Finish a daily seven days in a row', '/play/outbreak?daily', 7, longestStreak],
];

type Standing = Pick<Achievement, 'count' | 'goal'>;
type Starred = { chapter: number; stars: number };

const chapterWon =
  (wanted: number) =>
  (levels: Starred[]): Standing => {
    const own = levels.filter(({ chapter }) => chapter === wanted);
    return { count: own.filter(({ stars }) => stars > 0).length, goal: own.length };
  };

// prettier-ignore
const CAMPAIGN_RULES: [name: string, how: string, measure: (levels: Starred[]) => Standing][] = [
  ['Safe Harbour', 'Win the campaign’s first chapter', chapterWon(0)],
  ['Northern Light', 'Win its second chapter', chapterWon(1)],
  ['Sunrise', 'Win its third chapter', chapterWon(2)],
  ['Splashdown', 'Win its last chapter', chapterWon(3)],
  ['Constellation', 'Earn three stars in ten levels', (levels) => ({ count: levels.filter(({ stars }) => stars === 3).length, goal: 10 })],
  ['Clear Skies', 'Earn every star', (levels) => ({ count: sumOf(levels, ({ stars }) => stars), goal: 3 * levels.length })],
];

/** Each counts the campaign in which it is furthest on, so one that was earned in an older campaign stays earned. */
function campaignAchievements(games: GameDefinition[], runs: RunSummary[]): Achievement[] {
  const campaigns = campaignsPlayed(games, runs).map(({ game, stars }) =>
    (game.campaign ?? []).map(({ chapter }, index) => ({ chapter, stars: stars[index] ?? 0 })),
  );
  return CAMPAIGN_RULES.flatMap(([name, how, measure]) => {
    const shareOf = ({ count, goal }: Standing): number => (goal > 0 ? count / goal : 0);
    const [standing] = campaigns.map(measure).sort((a, b) => shareOf(b) - shareOf(a));
    return standing ? { name, how, href: '/campaign', ...standing } : [];
  });
}

function achievementsIn({ id, achievements = [] }: GameDefinition, runs: RunSummary[]): Achievement[] {
  const own = runs
    .filter(({ game }) => game === id)
    .map((run) => ({ ...run, hasMedal: hasMedal(run), hasWonRace: run.race?.outcome === 'won' }));
  return achievements.map(({ query, count, ...words }) => ({
    ...words,
    href: `/build/${id}${query ? `?${query}` : ''}`,
    count: count(own),
  }));
}

export function achievementsOf(games: GameDefinition[], runs: RunSummary[]): Achievement[] {
  const history = {
    runs,
    medals: [...medalsOf(runs)],

    calendars: [
      dailyDays(games, runs),
      new Set(dailyRuns(games, runs).map(({ finishedAt }) => dayOf(finishedAt))),
    ],
  };
  const shared = RULES.map(([name, how, href, goal, count]) => ({
    name,
    how,
    href,
    goal,
    count: count(history),
  }));
  return [
    ...campaignAchievements(games, runs),
    ...shared,
    ...games.flatMap((game) => achievementsIn(game, runs)),
  ].map((each) => ({
    ...each,
    count: Math.min(each.goal, each.count),
  }));
}
