// Medals and stars. They are worked out from runs, so they are never stored or synced.
import { type CampaignLevel, levelNumberOf, starsOf } from '@/game/engine/campaign';
import type { GameDefinition } from '@/game/engine/definition';
import { campaignsOf, rulesOf } from '@/game/engine/versions';
import type { RunSummary } from './api';
import { REPLAY_PREFIX } from './challenges';
import type { Terms } from './config-link';
import { byRules } from './by-rules';
import medalSets from './medals.json' with { type: 'json' };

export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export type Medal = (typeof MEDALS)[number];
export const MEDAL_NAMES = ['Bronze', 'Silver', 'Gold', 'Platinum'] as const;

/** A preset's marks, which `npm run generate -- medals` sets. Its config leaves out the player's style and looks. */
export interface MedalSet {
  game: string;
  rulesVersion: number;
  preset: string;
  config: Record<string, unknown>;
  marks: number[];
}

const ALL_SETS: readonly MedalSet[] = medalSets;

/** The same preset's marks under the newest rules. */
function newestOf(set: MedalSet): MedalSet {
  return ALL_SETS.findLast(({ game, preset }) => game === set.game && preset === set.preset) ?? set;
}

export const MEDAL_SETS = ALL_SETS.filter((set) => newestOf(set) === set);

/** The name of a bot's recording that earns a medal. */
export function solutionOf(
  { game, rulesVersion, preset }: Omit<MedalSet, 'config' | 'marks'>,
  medal: string,
): string {
  const rules = rulesVersion > 1 ? `-${rulesVersion}` : '';
  return `${game}${rules}-${preset}-${medal}`;
}

export function solutionOfLevel(game: string, { rulesVersion, config }: Terms): string {
  return solutionOf({ game, rulesVersion, preset: 'level' }, String(levelNumberOf(config)));
}

/** A score to aim for. */
export interface Mark {
  name: string;
  /** Without one, it is a star. */
  medal?: Medal;
  score: number;
  /** The replay id of a bot's run that reaches it. */
  solution: string;
}

export function medalSetOf(game: string, { rulesVersion, config }: Terms): MedalSet | undefined {
  if (levelNumberOf(config) > 0) return undefined;
  return ALL_SETS.find(
    (set) =>
      set.game === game &&
      set.rulesVersion === rulesVersion &&
      // A flag that is newer than a run was off in it.
      Object.entries(set.config).every(([key, value]) => (config[key] ?? false) === value),
  );
}

/** Lowest first: a preset's medals, or a level's second and third stars. */
export function marksOf(game: GameDefinition, terms: Terms): Mark[] {
  const stars = rulesOf(game, terms.rulesVersion).campaign?.[levelNumberOf(terms.config) - 1]?.stars;
  if (stars)
    return stars.map((score, index) => ({
      name: `${index + 2} stars`,
      score,
      solution: REPLAY_PREFIX.solution + solutionOfLevel(game.id, terms),
    }));
  const set = medalSetOf(game.id, terms);
  if (!set) return [];
  return set.marks.map((score, index) => {
    const medal = MEDALS[index] as Medal;
    return {
      name: MEDAL_NAMES[index] ?? medal,
      medal,
      score,
      solution: REPLAY_PREFIX.solution + solutionOf(set, medal),
    };
  });
}

/** For each preset that has been played, how many of its medals have been earned, under any rules version. */
export function medalsOf(runs: readonly RunSummary[]): Map<MedalSet, number> {
  const earned = new Map<MedalSet, number>();
  for (const alike of byRules(runs)) {
    const set = medalSetOf(alike[0].game, alike[0]);
    if (!set) continue;
    const count = set.marks.filter((mark) => alike.some(({ score }) => score >= mark)).length;
    earned.set(newestOf(set), Math.max(earned.get(newestOf(set)) ?? 0, count));
  }
  return earned;
}

export interface Campaign {
  id: string;
  rulesVersion: number;
  campaign?: readonly CampaignLevel[];
}

/** The most stars earned in each level. */
export function starsByLevel(
  { id, rulesVersion, campaign = [] }: Campaign,
  runs: readonly RunSummary[],
): number[] {
  const stars = campaign.map(() => 0);
  for (const run of runs) {
    const index = levelNumberOf(run.config) - 1;
    const level = run.game === id && run.rulesVersion === rulesVersion ? campaign[index] : undefined;
    if (level) stars[index] = Math.max(stars[index] ?? 0, starsOf(level, run));
  }
  return stars;
}

/** Each game's campaign, and any older one in which stars have been earned. */
export function campaignsPlayed(
  games: GameDefinition[],
  runs: readonly RunSummary[],
): { game: GameDefinition; stars: number[] }[] {
  return games
    .flatMap(campaignsOf)
    .map((game) => ({ game, stars: starsByLevel(game, runs) }))
    .filter(({ game, stars }) => !game.newest || stars.some(Boolean));
}

/** The first level that is not won or, failing that, has stars left. From 1. */
export function nextLevelOf(stars: readonly number[]): number {
  const index = stars.includes(0) ? stars.indexOf(0) : stars.findIndex((count) => count < 3);
  return index < 0 ? stars.length : index + 1;
}
