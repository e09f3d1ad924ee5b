import type { Point } from '../../engine/math';

export interface Site extends Point {
  name: string;
  region: number;
}

/** Towns and regions are known by their place in these lists. */
export interface IslandMap {
  regions: string[];
  towns: Site[];
  roads: [number, number][];
  /** The town that each seat starts in. */
  homes: number[];
}

export const FIELD = { width: 160, height: 100 };
/** Towns keep this far from the field's edge, and this far apart, so that their cards can be read. */
export const MARGIN = 12;
export const SPACING = 16;
export const MOST = { towns: 30, regions: 8, roads: 60, homes: 4, letters: 14, text: 1500 };

const VERSION = 'v1';

/** Names are kept in lower case, since links are. */
export function titleOf(name: string): string {
  return name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** Uses only characters that a link does not escape. Numbers in the text count from 1. */
export function writeMap({ regions, towns, roads, homes }: IslandMap): string {
  const parts = [
    regions,
    towns.map(({ name, x, y, region }) => [name, x, y, region + 1].join('.')),
    roads.map(([a, b]) => `${a + 1}.${b + 1}`),
    homes.map((town) => town + 1),
  ];
  return [VERSION, ...parts.map((items) => items.join('_'))].join('-');
}

/** The map as written, sound or not, or a sentence on why it cannot be read. */
export function readMap(text: string): IslandMap | string {
  if (text.length > MOST.text) return `A map has at most ${MOST.text} characters.`;
  const [version, ...parts] = text.toLowerCase().split('-');
  if (version !== VERSION)
    return /^v\d+$/.test(version ?? '')
      ? 'This map comes from a newer version of the game.'
      : 'Map must be gull, horseshoe, shoals or a map from the editor.';
  if (parts.length !== 4)
    return 'This map is cut short or damaged: it needs regions, towns, roads and homes.';
  const [regions = [], towns = [], roads = [], homes = []] = parts.map((part) =>
    part ? part.split('_') : [],
  );

  const badTown = towns.find((town) => !/^[^.]*(\.\d{1,3}){3}$/.test(town));
  if (badTown !== undefined) return `The town “${badTown.slice(0, 30)}” needs a name, x, y and a region.`;
  const isTown = (number: string): boolean => /^[1-9]\d?$/.test(number) && Number(number) <= towns.length;
  const badRoad = roads.find((road) => road.split('.').length !== 2 || !road.split('.').every(isTown));
  if (badRoad !== undefined)
    return `The road “${badRoad.slice(0, 30)}” does not join two of the map’s towns.`;
  const badHome = homes.find((home) => !isTown(home));
  if (badHome !== undefined) return `The home “${badHome.slice(0, 30)}” is not one of the map’s towns.`;

  return {
    regions,
    towns: towns.map((town) => {
      const [name = '', x, y, region] = town.split('.');
      return { name, x: Number(x), y: Number(y), region: Number(region) - 1 };
    }),
    roads: roads.map((road) => road.split('.').map((end) => Number(end) - 1) as [number, number]),
    homes: homes.map((home) => Number(home) - 1),
  };
}
