import type { AnyConfig, GameDefinition } from '@/game/engine/definition';
import { lineupOf } from '@/game/engine/match';
import type { RaceSummary } from './api';

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

/** 2 gives "2nd". */
export function ordinal(place: number): string {
  return `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;
}

/** What the players of a match on one device are called. */
export function localNames(game: GameDefinition, config: AnyConfig): string[] {
  const lineup = lineupOf(game, config);
  const isShared = lineup.filter((kind) => kind === 'person').length > 1;
  return lineup.map((kind, index) =>
    isShared ? `Player ${index + 1}` : { person: 'You', bot: 'Computer', network: 'Rival' }[kind],
  );
}

/** Everyone in a finished race. `player` is the name of the one whose run it is. */
export function namesInRace(
  game: GameDefinition,
  config: AnyConfig,
  race: RaceSummary,
  player: string,
): string[] {
  const { names = localNames(game, config).with(0, ''), seat = 0 } = race;
  return names.map((name, index) =>
    name === null ? 'a deleted player' : name || (index === seat ? player : 'Rival'),
  );
}

export function describeRace(game: GameDefinition, config: AnyConfig, race: RaceSummary): string {
  const { outcome, place, seat = 0 } = race;
  const names = namesInRace(game, config, race, '');
  if (outcome === 'abandoned') return 'No one finished';
  if (names.length > 2) return `${ordinal(place)} of ${names.length}`;
  return `${{ won: 'Won against', lost: 'Lost to', drawn: 'Drew with' }[outcome]} ${names[1 - seat]}`;
}
