// A match is one or more fields with the same rules and seed. The first is that of the player whose match it is.
import type { AnyConfig, GameDefinition, Tagged } from './definition';
import { isOver, type Playthrough, toRecording } from './playthrough';
import { type Progress, rank, type Ranking } from './ranking';
import type { FieldRecording, Recording } from './recording';

export type OneOrMore<Each> = readonly [Each, ...Each[]];

export function mapEach<From, To>(
  [first, ...rest]: OneOrMore<From>,
  convert: (each: From, index: number) => To,
): OneOrMore<To> {
  return [convert(first, 0), ...rest.map((each, index) => convert(each, index + 1))];
}

/** Who plays a field. */
export type PlayerKind = 'person' | 'bot' | 'network';

const LINEUPS = {
  solo: ['person'],
  computer: ['person', 'bot'],
  online: ['person', 'network'],
  keyboard: ['person', 'person'],
} as const;

export function lineupOf(game: GameDefinition, config: AnyConfig): OneOrMore<PlayerKind> {
  return LINEUPS[game.race?.modeOf(config) ?? 'solo'];
}

export function isOnline(game: GameDefinition, config: AnyConfig): boolean {
  return lineupOf(game, config).includes('network');
}

export function progressOf({ game, state, ticks }: Playthrough): Progress {
  return {
    ticks,
    isOver: game.isOver(state),
    hasWon: game.race?.hasWon(state) ?? false,
    score: game.score(state),
  };
}

/** Nothing for a solo game, or for a race that is not yet decided. */
export function rankingOf(fields: readonly Playthrough[]): Ranking | undefined {
  return fields.length > 1 ? rank(fields.map(progressOf)) : undefined;
}

export function isFinished(fields: OneOrMore<Playthrough>): boolean {
  return fields.length > 1 ? rankingOf(fields) !== undefined : isOver(fields[0]);
}

/** The commands that bring a field the attacks that it has not had yet. */
export function incomingFor({ game, state }: Playthrough, sent: readonly string[]): Tagged[] {
  const received = game.race?.receivedCount(state) ?? 0;
  return sent
    .slice(received)
    .map((attack, index) => ({ type: 'incoming', number: received + index + 1, attack }));
}

/** The same circle, from the one at `index` on. */
export function startingAt<Each>(index: number, all: readonly Each[]): Each[] {
  return [...all.slice(index), ...all.slice(0, index)];
}

/** Puts fields' recordings together as the match of the one at `index`. */
export function joinFields(
  fields: OneOrMore<FieldRecording>,
  ranking?: Ranking,
  index: number = 0,
): Recording {
  const [own = fields[0], ...rivals] = startingAt(index, fields);
  return {
    ...own,
    ...(rivals.length > 0 && { rivals }),
    ...(ranking && { ranking: { ...ranking, places: startingAt(index, ranking.places) } }),
  };
}

export function recordMatch(fields: OneOrMore<Playthrough>): Recording {
  return joinFields(mapEach(fields, toRecording), rankingOf(fields));
}
