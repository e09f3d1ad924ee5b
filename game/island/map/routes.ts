import { distance } from '../../engine/math';
import { at } from '../at';
import type { IslandMap } from './format';

/** Lengths are whole steps, so that carriers meet exactly. At a speed of 100, a carrier takes 100 a tick. */
const STEPS_PER_UNIT = 1000;
const FAR = 1e9;

export interface Route {
  /** The first town on the way. */
  next: number;
  length: number;
}

/** The shortest way from every town to every other. */
export function findRoutes({ towns, roads }: IslandMap): Route[][] {
  const routes = towns.map((start, from) =>
    towns.map((end, to) => {
      const isDirect = from === to || roads.some((road) => road.includes(from) && road.includes(to));
      return { next: to, length: isDirect ? Math.round(distance(start, end) * STEPS_PER_UNIT) : FAR };
    }),
  );
  for (const [via, onward] of routes.entries())
    for (const row of routes)
      for (const [to, route] of row.entries()) {
        const length = at(row, via).length + at(onward, to).length;
        if (length < route.length) row[to] = { next: at(row, via).next, length };
      }
  return routes;
}

export function routeOf(routes: Route[][], from: number, to: number): Route {
  return at(at(routes, from), to);
}

/** The towns on the way, after `from` and up to `to`. */
export function pathOf(routes: Route[][], from: number, to: number): number[] {
  if (from === to) return [];
  const { next } = routeOf(routes, from, to);
  return [next, ...pathOf(routes, next, to)];
}
