import type { Point } from '@/game/engine/math';
import { at, cheapest } from '@/game/island/at';

/** The nearest town that lies that way, where straying to the side counts for more than going on. */
export function townToward(towns: readonly Point[], from: number, way: Point): number {
  const start = at(towns, from);
  const offsets = towns.map(({ x, y }, id) => ({
    id,
    ahead: (x - start.x) * way.x + (y - start.y) * way.y,
    aside: Math.abs((x - start.x) * way.y - (y - start.y) * way.x),
  }));
  const seen = offsets.filter(({ ahead, aside }) => ahead > aside / 3);
  return cheapest(seen, ({ ahead, aside }) => ahead + 1.5 * aside)?.id ?? from;
}
