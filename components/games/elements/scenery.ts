import { createRandom, nextBetween, nextFloat, type Random } from '@/game/engine/random';

/** The part of the scenery that is always in view. */
export const CITY = { width: 1200, height: 800 } as const;

/** How far the scenery runs past each side of the field, for the widest window. */
export const SPILL = 900;

interface Skyline {
  walls: string;
  warmWindows: string;
  coolWindows: string;
}

/** A tower's outline, with one of four kinds of roof. */
function tower(random: Random, x: number, width: number, top: number): string {
  const body = `M${x} ${CITY.height}V${top}h${width}V${CITY.height}z`;
  const roof = nextFloat(random);
  if (roof < 0.22)
    return `${body}M${x + width * 0.2} ${top + 1}v-14h${width * 0.6}v14zM${x + width / 2 - 1} ${top}v-44h2v44z`;
  if (roof < 0.38) return `${body}M${x} ${top + 1}l${width} ${-width * 0.35}v${width * 0.35}z`;
  if (roof < 0.5)
    return `${body}M${x + 6} ${top + 1}a${width / 2 - 6} ${width / 2 - 6} 0 0 1 ${width - 12} 0z`;
  return `${body}M${x + 7} ${top + 1}v-7h${width * 0.3}v7z`;
}

/** A row of towers. `pane` is the width of a window, and `lit` the share of them that are on. */
export function skyline(
  name: string,
  heights: [number, number],
  widths: [number, number],
  pane: number,
  lit: number,
): Skyline {
  const random = createRandom(302, name);
  const row = { walls: '', warmWindows: '', coolWindows: '' };
  for (let x = -SPILL; x < CITY.width + SPILL;) {
    const width = Math.round(nextBetween(random, ...widths));
    // Lower in the middle, where the shooter mostly stands.
    const dip = 0.62 + 0.38 * Math.min(1, Math.abs(x - CITY.width / 2) / 520);
    const top = Math.round(CITY.height - nextBetween(random, ...heights) * dip);
    row.walls += tower(random, x, width, top);
    const kind = nextFloat(random) < 0.55 ? 'warmWindows' : 'coolWindows';
    for (let y = top + pane * 2; y < CITY.height - 14; y += pane * 3) {
      for (let left = x + pane * 1.5; left < x + width - pane * 2; left += pane * 2.25) {
        if (nextFloat(random) < lit) row[kind] += `M${left} ${y}h${pane}v${pane * 1.5}h${-pane}z`;
      }
    }
    x += width + Math.round(nextBetween(random, -4, 12));
  }
  return row;
}

/** Points, to be stroked with round caps. */
export function stars(name: string, count: number): string {
  const random = createRandom(302, name);
  const star = (): string =>
    `M${nextBetween(random, -SPILL, CITY.width + SPILL).toFixed()} ${nextBetween(random, -SPILL, 600).toFixed()}h0`;
  return Array.from({ length: count }, star).join('');
}
