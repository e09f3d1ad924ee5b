import type { Point } from '@/game/engine/math';
import { at } from '@/game/island/at';
import type { Config } from '@/game/island/config';
import type { IslandMap } from '@/game/island/map/format';
import { routeOf } from '@/game/island/map/routes';
import { valueOf } from '@/game/island/piles';
import type { Card, Carrier, State } from '@/game/island/state';

/** Where on the chart a carrier is. */
export function placeOf({ routes }: State, map: IslandMap, { from, to, along }: Carrier): Point {
  const a = at(map.towns, from);
  const b = at(map.towns, to);
  const share = along / routeOf(routes, from, to).length;
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The figure that best foretells a fight under each rule. */
export function strengthOf(combat: Config['combat'], cards: readonly Card[]): number {
  return combat === 'classic' ? cards.length : valueOf(cards);
}
