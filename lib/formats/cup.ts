import { sumOf } from '@/game/engine/math';
import { placesOf } from '@/game/engine/ranking';
import type { CupPlayer, CupView } from './rooms';

export interface CupStanding extends CupPlayer {
  place: number;
  points: number;
}

export const isCupOver = ({ played, rounds }: CupView): boolean => played === rounds.length;

/** The best first. Equal points share a place. */
export function standingsOf({ players }: CupView): CupStanding[] {
  const rows = players
    .map((player) => ({ ...player, points: sumOf(player.results, (result) => result?.points ?? 0) }))
    .sort((one, other) => other.points - one.points);
  const places = placesOf(rows, (one, other) => one.points > other.points);
  return rows.map((row, index) => ({ ...row, place: places[index] ?? 0 }));
}
