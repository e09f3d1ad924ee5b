// Paths for the scenery. It runs far past the field's sides, so that it fills a window of any shape.
import { createRandom, nextBetween } from '@/game/engine/random';
import { FIELD } from '@/game/outbreak/measures';

export const SPILL = 1000;
export const WIDE = { x: -SPILL, width: FIELD.width + 2 * SPILL };
const END = FIELD.width + SPILL;

/** Points above a height, to be stroked with round caps. */
export function stars(name: string, count: number, lowest: number): string {
  const random = createRandom(1, name);
  const star = (): string =>
    `M${nextBetween(random, -SPILL, END).toFixed()} ${nextBetween(random, -200, lowest).toFixed()}h0`;
  return Array.from({ length: count }, star).join('');
}

/** A range of peaks, and the snow on the side of each that faces the light. */
export function mountains(
  name: string,
  foot: number,
  heights: [number, number],
  width: number,
): { rock: string; snow: string } {
  const random = createRandom(1, name);
  const range = { rock: '', snow: '' };
  for (let x = -SPILL; x < END; x += Math.round(nextBetween(random, 0.6, 1.1) * width)) {
    const height = Math.round(nextBetween(random, ...heights));
    const along = (...shares: number[]): string =>
      shares.map((share) => Math.round(share * height)).join(' ');
    const peak = `M${x} ${foot - height}l`;
    range.rock += `${peak}${along(0.3, 0.34, 0.14, 0.04, 0.7, 0.62)}V${FIELD.height}h${along(-2.3)}V${foot}l${along(0.72, -0.58, 0.12, -0.03)}z`;
    range.snow += `${peak}${along(0.04, 0.17, -0.07, 0.1, 0.05, 0.2, -0.17, -0.13, -0.12, 0.16, -0.04, -0.11, -0.13, 0.03, 0.12, -0.03)}z`;
  }
  return range;
}

export function pines(name: string, foot: number, heights: [number, number]): string {
  const random = createRandom(1, name);
  let path = '';
  for (let x = -SPILL; x < END; x += Math.round(nextBetween(random, 10, 46))) {
    const unit = Math.round(nextBetween(random, ...heights) / 10);
    const steps = [2, 4, -1, 0, 2, 3, -1, 0, 2, 3, -8, 0, 2, -3, -1, 0, 2, -3, -1, 0];
    path += `M${x} ${foot - 10 * unit}l${steps.map((step) => 0 + step * unit).join(' ')}z`;
  }
  return path;
}

/** The thin upright rays of an aurora's curtain, which hang along a wavy line. */
export function curtain(
  middle: number,
  swell: number,
  phase: number,
): { x: number; y: number; height: number; glow: number }[] {
  const random = createRandom(phase, 'aurora');
  return Array.from({ length: WIDE.width / 25 }, (_, index) => {
    const x = 25 * index - SPILL;
    const y = middle + swell * Math.sin(x / 210 + phase) + 0.4 * swell * Math.sin(x / 87 + 2 * phase);
    return {
      x,
      y: Math.round(y),
      height: Math.round(nextBetween(random, 170, 300)),
      glow: 0.6 + 0.4 * Math.sin(x / 140 + 3 * phase),
    };
  });
}
