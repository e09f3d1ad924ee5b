import type { Element } from '../elements/elements';
import type { Sketch } from '../engine/sketch';
import type { Config } from './config';
import { designOf } from './design';
import { readPicture, type Spot } from './lattice/picture';
import { CELL, FIELD } from './measures';

const COLOURS: Record<Element, string> & Partial<Record<Spot['kind'], string>> = {
  alpha: '#55c3ff',
  beta: '#ff8ad8',
  gamma: '#62e584',
  sigma: '#ffbd42',
  anchor: '#c9d1f2',
  inert: '#59607e',
  wild: '#ffffff',
  captive: '#4df0d2',
};

/** The first board of a level that a player has built. */
export function sketchOf(config: Config): Sketch | undefined {
  const lattices = designOf(config)?.boards[0]?.lattices;
  if (!lattices) return undefined;
  const spots = lattices.flatMap(({ rows, x, y }) =>
    readPicture(rows).map((spot) => ({
      ...spot,
      x: x + (spot.across * CELL.width) / 2,
      y: y + spot.down * CELL.height,
    })),
  );
  return {
    background: '#0b0e2a',
    lines: spots
      .filter(({ kind }) => kind === 'anchor')
      .map(({ x, y }) => ({ from: { x, y: y - FIELD.height }, to: { x, y }, width: 4, colour: '#343b70' })),
    dots: spots.map(({ x, y, kind, element }) => ({
      x,
      y,
      radius: kind === 'anchor' ? 15 : 23,
      colour: COLOURS[kind] ?? COLOURS[element],
    })),
  };
}
