import type { Rules } from './versions';

export const RATINGS = [
  { name: 'Booched', upTo: 100 },
  { name: 'Poor', upTo: 175 },
  { name: 'Fine', upTo: 240 },
  { name: 'Good', upTo: 300 },
  { name: 'Excellent', upTo: 350 },
  { name: 'Incredible', upTo: Infinity },
] as const;

export function paceOf(points: number, seconds: number, { ratedSeconds }: Rules): number {
  return 0 + Math.round((points * ratedSeconds) / seconds);
}

/** From 0, for Booched. */
export function bandOf(pace: number): number {
  return RATINGS.findIndex(({ upTo }) => pace <= upTo);
}

export function ratingOf(pace: number): string {
  return (RATINGS[bandOf(pace)] ?? RATINGS[0]).name;
}
