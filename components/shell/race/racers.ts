import { placesOf } from '@/game/engine/ranking';

export interface Racer {
  name: string;
  score: number;
  isYou?: boolean;
  /** Why they are no longer playing. */
  status?: string;
}

/** The best first, each with their place and the index of their field. */
export function inOrder(racers: readonly Racer[]): (Racer & { index: number; place: number })[] {
  const places = placesOf(racers, (one, other) => one.score > other.score);
  return racers
    .map((racer, index) => ({ ...racer, index, place: places[index] ?? 0 }))
    .sort((one, other) => one.place - other.place);
}
