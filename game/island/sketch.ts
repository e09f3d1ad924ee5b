import type { Sketch } from '../engine/sketch';
import { at } from './at';
import type { Config } from './config';
import { mapOf } from './map/shipped';

const SEAT_COLOURS = ['#1c5fc4', '#bd2630', '#7435ad', '#a85a00'];

export function sketchOf(config: Config): Sketch {
  const { towns, roads, homes } = mapOf(config.map);
  return {
    background: '#2b5f74',
    patches: towns.map(({ x, y }) => ({ x, y, radius: 17, colour: '#dcc896' })),
    lines: roads.map(([from, to]) => ({
      from: at(towns, from),
      to: at(towns, to),
      width: 1.2,
      colour: '#7a5a38',
    })),
    dots: towns.map(({ x, y, holder = -1 }, town) => {
      const colour = SEAT_COLOURS[Math.max(holder, homes.indexOf(town))];
      return { x, y, radius: colour ? 5 : 3.5, colour: colour ?? '#7a3b22' };
    }),
  };
}
