import { v5 as uuidFromName } from 'uuid';
import { levelNumberOf } from '@/game/engine/campaign';
import type { GameDefinition } from '@/game/engine/definition';
import type { Playthrough } from '@/game/engine/playthrough';
import { isAbandoned, type Ranking, winnerOf } from '@/game/engine/ranking';
import { fieldsOf, type Log, type Recording } from '@/game/engine/recording';
import { rulesOf } from '@/game/engine/versions';
import type { RaceSummary, RunSummary } from './api';
import { rulesKey, settingsKey } from './config-link';

const RUN_NAMESPACE = '6f1d8c0e-3020-4b7a-9c55-4b7556696421';

type Rules = Pick<Recording, 'rulesVersion' | 'config'>;

/** Runs with the same key are played by the same rules, and so are ranked together. */
export function boardKey(game: GameDefinition, rules: Rules): string {
  return `${game.id}/${rules.rulesVersion}?${rulesKey(game, rules)}`;
}

/** The same for all runs of the very same game: its rules and, unless it is a level, its seed. */
export function skyKey(game: GameDefinition, run: Rules & { seed?: number }): string {
  const isLevel = levelNumberOf(run.config) > 0 || game.nameOfLevel?.(run.config) !== undefined;
  return `${boardKey(game, run)}#${isLevel ? '' : run.seed}`;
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
  const style = rulesOf(game, run.rulesVersion).style?.keys.map((key) => config[key]) ?? [];
  return fingerprint([idKey(game, run), seed, ...style], commands);
}

function raceId(game: GameDefinition, race: Recording, ranking: Ranking): string {
  const logs = (race.rivals ?? []).map(({ commands }) => fingerprint([], commands));
  const seat = race.round ? [race.round.id, race.round.field] : race.seat === undefined ? [] : [race.seat];
  return fingerprint([idKey(game, race), race.seed, ...logs, winnerOf(ranking), ...seat], race.commands);
}

/** What the server's seal on a round vouches for: who came where, with what. */
export function claimOf(recording: Recording): string {
  const { game, rulesVersion, seed, ranking, seat, seatScore, round } = recording;
  const fields = fieldsOf(recording).map(({ ticks, score, commands }) => [ticks, score, commands.length]);
  const claim = [game, rulesVersion, seed, fields, ranking?.places, ranking?.reason, seat];
  const more = round ? [round.id, round.field] : seatScore === undefined ? [] : [seatScore];
  return JSON.stringify([...claim, ...more]);
}

function outcomeOf(ranking: Ranking, seat: number): RaceSummary['outcome'] {
  if (isAbandoned(ranking)) return 'abandoned';
  if (ranking.places[seat] !== 1) return 'lost';
  return winnerOf(ranking) === seat ? 'won' : 'drawn';
}

/** What a finished match claims, as its first player's run. `names` are a room's players, in the order of its ranking. */
export function summarise(
  game: GameDefinition,
  recording: Recording,
  finishedAt: number,
  names?: RaceSummary['names'],
): Omit<RunSummary, 'ranked'> {
  const { rulesVersion, config, seed, ticks, ranking, seat, seatScore } = recording;
  const facts = {
    game: game.id,
    rulesVersion,
    config,
    seed,
    ticks,
    score: seatScore ?? recording.score,
    finishedAt,
  };
  if (!ranking) return { id: runId(game, recording), ...facts };
  const race: RaceSummary = {
    outcome: outcomeOf(ranking, seat ?? 0),
    place: ranking.places[seat ?? 0] ?? 1,
    ...(recording.seal && {
      names: ranking.places.map((_, index) => (names?.[index] === undefined ? '' : names[index])),
    }),
    ...(seat !== undefined && { seat }),
    ...(seat !== undefined && seatScore === undefined && { isScoreUnknown: true }),
  };
  return { id: raceId(game, recording, ranking), ...facts, race };
}

/** What only the end of its replay shows of a run. */
export function verdictOf({ game, state }: Playthrough): Pick<RunSummary, 'ranked' | 'isWon'> {
  return { ranked: game.isRanked(state), ...(game.isWon?.(state) && { isWon: true }) };
}

export const WHY_A_COPY_IS_UNRANKED =
  'Another player made exactly the same moves first, so this run is on no leaderboard.';
