import { type GameDefinition, TICKS_PER_SECOND } from '@/game/engine/definition';
import { sumOf } from '@/game/engine/math';
import type { RunSummary } from '@/lib/formats/api';
import { MEDAL_SETS, type MedalSet, medalSetOf, medalsOf, starsByLevel } from '@/lib/formats/awards';
import { dailyDays, dailyRuns, dayOf } from '@/lib/formats/daily';

/** What achievements are worked out from: finished runs, and nothing else. */
interface History {
  runs: readonly RunSummary[];
  medals: [MedalSet, number][];
  stars: number[];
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

const runsThat =
  (game: string, holds: (run: RunSummary) => boolean) =>
  ({ runs }: History): number =>
    runs.filter((run) => run.game === game && holds(run)).length;
const kinds = (values: unknown[]): number => new Set(values).size;
const won =
  (from: number) =>
  ({ stars }: History): number =>
    stars.slice(from, from + 10).filter(Boolean).length;
const gamesWith =
  (medal: number) =>
  ({ medals }: History): number =>
    kinds(medals.filter(([, count]) => count >= medal).map(([set]) => set.game));
const hasMedal = (run: RunSummary): boolean => run.score >= (medalSetOf(run.game, run)?.marks[0] ?? Infinity);
const hasWon = ({ race }: RunSummary): boolean => race?.outcome === 'won';
const weaponsOf = ({ config }: RunSummary): number =>
  kinds(['northEast', 'northWest', 'southEast', 'southWest'].map((key) => config[key]));

function longestStreak({ calendars }: History): number {
  return Math.max(...calendars.map(longestRow));
}

function longestRow(days: Set<number>): number {
  const lengthFrom = (day: number): number => (days.has(day) ? 1 + lengthFrom(day + 1) : 0);
  return Math.max(0, ...[...days].filter((day) => !days.has(day - 1)).map(lengthFrom));
}

const GAME_COUNT = kinds(MEDAL_SETS.map(({ game }) => game));
const MINUTE = 60 * TICKS_PER_SECOND;

// prettier-ignore
const RULES: Rule[] = [
  ['Safe Harbour', 'Win the campaign’s first chapter', '/campaign', 10, won(0)],
  ['Northern Light', 'Win its second chapter', '/campaign', 10, won(10)],
  ['Sunrise', 'Win its third chapter', '/campaign', 10, won(20)],
  ['Constellation', 'Earn three stars in ten levels', '/campaign', 10, ({ stars }) => stars.filter((count) => count === 3).length],
  ['Clear Skies', 'Earn every star', '/campaign', 90, ({ stars }) => sumOf(stars, (count) => count)],
  ['On the Board', 'Earn a medal', '/arcade', 1, gamesWith(1)],
  ['All-Rounder', 'Earn a medal in every game', '/arcade', GAME_COUNT, gamesWith(1)],
  ['Gold Rush', 'Earn gold in three games', '/arcade', 3, gamesWith(3)],
  ['Peak Form', 'Earn platinum', '/arcade', 1, gamesWith(4)],
  ['Collector', 'Earn medals in twelve presets', '/arcade', 12, ({ medals }) => medals.filter(([, count]) => count > 0).length],
  ['Today’s Special', 'Finish a daily challenge', '/play/outbreak?daily', 1, longestStreak],
  ['Habit', 'Finish a daily three days in a row', '/play/outbreak?daily', 3, longestStreak],
  ['Full Week', 'Finish a daily seven days in a row', '/play/outbreak?daily', 7, longestStreak],
  ['Twisted', 'Score 10,000 in Outbreak with five different twists', '/build/outbreak?twist=mirrors', 5, ({ runs }) => kinds(runs.filter(({ game, config, score }) => game === 'outbreak' && config.twist !== 'none' && score >= 10_000).map(({ config }) => config.twist))],
  ['Breakneck', 'Score 20,000 in Outbreak at a pace of 200', '/build/outbreak?pace=200', 1, runsThat('outbreak', ({ config, score }) => config.pace === 200 && score >= 20_000)],
  ['Millionaire', 'Score a million in Outbreak', '/build/outbreak', 1, runsThat('outbreak', ({ score }) => score >= 1_000_000)],
  ['Needle’s Eye', 'Score 20 in KuVid at its smallest size', '/build/kuvid?unit=5', 1, runsThat('kuvid', ({ config, score }) => config.unit === 5 && score >= 20)],
  ['Deluge', 'Score 50 in KuVid on hard', '/build/kuvid?difficulty=hard', 1, runsThat('kuvid', ({ config, score }) => config.difficulty === 'hard' && score >= 50)],
  ['Beat the Machine', 'Win a race against the Hard computer', '/build/kuvid?mode=computer&rival=hard', 1, runsThat('kuvid', (run) => hasWon(run) && run.config.mode === 'computer' && run.config.rival === 'hard')],
  ['Elbow Room', 'Race a friend at one keyboard', '/build/kuvid?mode=keyboard', 1, runsThat('kuvid', ({ config }) => config.mode === 'keyboard')],
  ['Long Distance', 'Win a race online', '/build/kuvid?mode=online', 1, runsThat('kuvid', (run) => hasWon(run) && run.config.mode === 'online')],
  ['Mixed Bag', 'Earn a Recoil medal with four different weapons', '/build/recoil', 1, runsThat('recoil', (run) => weaponsOf(run) === 4 && hasMedal(run))],
  ['Untouchable', 'Last two minutes of Recoil with one life', '/build/recoil?health=1', 1, runsThat('recoil', ({ config, ticks }) => config.health === 1 && ticks >= 2 * MINUTE)],
  ['Full House', 'Finish a Box Battle with four people', '/build/boxes?yellow=human&purple=human&blue=human', 1, runsThat('boxes', ({ config }) => ['red', 'yellow', 'purple', 'blue'].every((seat) => config[seat] === 'human'))],
  ['Island Hopper', 'Finish Island Cards on four maps', '/build/island', 4, ({ runs }) => kinds(runs.filter(({ game }) => game === 'island').map(({ config }) => config.map))],
  ['Master Smith', 'Earn a medal as a Legend in Banana Forge', '/build/banana?standing=8', 1, runsThat('banana', (run) => run.config.standing === 8 && hasMedal(run))],
];

export function achievementsOf(games: GameDefinition[], runs: RunSummary[]): Achievement[] {
  const history = {
    runs,
    medals: [...medalsOf(runs)],
    stars: games.flatMap((game) => starsByLevel(game, runs)),
    calendars: [
      dailyDays(games, runs),
      new Set(dailyRuns(games, runs).map(({ finishedAt }) => dayOf(finishedAt))),
    ],
  };
  return RULES.map(([name, how, href, goal, count]) => ({
    name,
    how,
    href,
    goal,
    count: Math.min(goal, count(history)),
  }));
}
