import { v5 as uuidFromName } from 'uuid';
import type { GameDefinition } from '@/game/engine/definition';
import { lineupOf } from '@/game/engine/match';
import { type Ranking, winnerOf } from '@/game/engine/ranking';
import type { Log, Recording } from '@/game/engine/recording';
import type { RunSummary } from './api';
import { rulesKey, settingsKey } from './config-link';

const RUN_NAMESPACE = '6f1d8c0e-3020-4b7a-9c55-4b7556696421';

type Rules = Pick<Recording, 'rulesVersion' | 'config'>;

/** Runs with the same key are played by the same rules, and so are ranked together. */
export function boardKey(game: GameDefinition, rules: Rules): string {
  return `${game.id}/${rules.rulesVersion}?${rulesKey(game, rules)}`;
}

/** What a run's id takes from its rules. Unlike a board's key it includes looks. Frozen, since links hold those ids. */
export function idKey(game: GameDefinition, rules: Rules): string {
  return `${game.id}/${rules.rulesVersion}?${settingsKey(game, rules, game.style?.keys ?? [])}`;
}

/** A UUID for some facts and a log, whatever the order of the keys in its commands. */
export function fingerprint(facts: unknown[], log: Log): string {
  const commands = log.map(([tick, command]) => [tick, Object.entries(command).sort()]);
  return uuidFromName(JSON.stringify([...facts, commands]), RUN_NAMESPACE);
}

/** The same run has the same id, wherever it is worked out. */
export function runId(
  game: GameDefinition,
  run: Pick<Recording, 'rulesVersion' | 'config' | 'seed' | 'commands'>,
): string {
  const { config, seed, commands } = run;
  const style = game.style?.keys.map((key) => config[key]) ?? [];
  return fingerprint([idKey(game, run), seed, ...style], commands);
}

function raceId(game: GameDefinition, race: Recording, ranking: Ranking): string {
  const logs = (race.rivals ?? []).map(({ commands }) => fingerprint([], commands));
  const seat = race.seat === undefined ? [] : [race.seat];
  return fingerprint([idKey(game, race), race.seed, ...logs, winnerOf(ranking), ...seat], race.commands);
}

/** What a finished match claims, as its first player's run. `given` names the players, in the order of its ranking. */
export function summarise(
  game: GameDefinition,
  recording: Recording,
  finishedAt: number,
  given: readonly string[] = lineupOf(game, recording.config).map(({ name }) => name),
): Omit<RunSummary, 'ranked'> {
  const { rulesVersion, config, seed, ticks, score, ranking } = recording;
  const facts = { game: game.id, rulesVersion, config, seed, ticks, score, finishedAt };
  if (!ranking) return { id: runId(game, recording), ...facts };
  const { seat = 0 } = recording;
  const place = ranking.places[seat];
  const outcome = place !== 1 ? 'lost' : winnerOf(ranking) === seat ? 'won' : 'drawn';
  const names = ranking.places.map((_, index) => given[index] ?? 'Rival');
  const rival = names.length > 2 ? `${names.length - 1} others` : (names[1 - seat] ?? '');
  const isPair = recording.rivals?.length === 1;
  return {
    id: raceId(game, recording, ranking),
    ...facts,
    race: { outcome, rival, ...(!isPair && { names, place }) },
  };
}

/** A place among at most twenty. */
export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

export function describeRace({
  outcome,
  rival,
  names = [],
  place = 1,
}: NonNullable<RunSummary['race']>): string {
  if (names.length > 2) return `${ordinal(place)} of ${names.length}`;
  return `${{ won: 'Won against', lost: 'Lost to', drawn: 'Drew with' }[outcome]} ${rival}`;
}

/** What a rival is called once their account is gone. */
export const DELETED_PLAYER = 'a deleted player';

export const WHY_A_COPY_IS_UNRANKED =
  'Another player made exactly the same moves first, so this run is on no leaderboard.';
