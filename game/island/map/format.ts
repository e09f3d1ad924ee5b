import type { Point } from '../../engine/math';
import { at } from '../at';
import { type Skill, SKILL_KEYS } from '../skill';

export interface Site extends Point {
  name: string;
  region: number;
  /** The seat that holds it at the start, if it is not a home. */
  holder?: number;
  /** Its starting garrison, if its holder plays. The first is the stationed card. */
  cards?: number[];
}

/** Towns and regions are known by their place in these lists. */
export interface IslandMap {
  regions: string[];
  towns: Site[];
  roads: [number, number][];
  /** The town that each seat starts in. */
  homes: number[];
  /** From the second seat on: how its computer plays, unless that is left to the settings. */
  rivals?: (Skill | null)[];
}

/** In `homes`, while a map is being edited. */
export const NO_HOME = -1;

export const FIELD = { width: 160, height: 100 };
/** Towns keep this far from the field's edge, and this far apart, so that their cards can be read. */
export const MARGIN = 12;
export const SPACING = 16;
export const MOST = { towns: 30, regions: 8, roads: 60, homes: 4, letters: 14, text: 3000 };

/** Letters and digits of any script, with what joins them. A map's text keeps the plain hyphen for itself. */
export const NOT_IN_A_NAME = /[^\p{L}\p{M}\p{N}\p{Join_Control} ’‐]/gu;

/** Accents and vowel signs do not count. */
export function lengthOf(name: string): number {
  return [...name.replace(/\p{M}/gu, '')].length;
}

/** Names are kept in lower case, since links are. */
export function titleOf(name: string): string {
  return name.replace(/(?<![\p{L}\p{M}\p{N}’])\p{L}/gu, (letter) => letter.toUpperCase());
}

/** A town with a garrison, which is nobody's. */
export function isFort({ towns, homes }: IslandMap, town: number): boolean {
  const { holder, cards = [] } = at(towns, town);
  return cards.length > 0 && holder === undefined && !homes.includes(town);
}

function writeTown({ name, x, y, region, holder, cards = [] }: Site): string {
  const start = holder === undefined && cards.length === 0 ? [] : [(holder ?? -1) + 1, ...cards];
  return [name, x, y, region + 1, ...start].join('.');
}

/** Numbers in the text count from 1. It is of version 1 unless it needs more. */
export function writeMap({ regions, towns, roads, homes, rivals = [] }: IslandMap): string {
  const parts = [
    regions,
    towns.map(writeTown),
    roads.map(([a, b]) => `${a + 1}.${b + 1}`),
    homes.map((town) => town + 1),
  ];
  const skills = rivals
    .slice(0, rivals.findLastIndex(Boolean) + 1)
    .map((skill) => (skill ? SKILL_KEYS.map((key) => skill[key]).join('.') : '0'));
  const isPlain =
    skills.length === 0 &&
    !homes.includes(NO_HOME) &&
    towns.every(({ holder, cards }) => holder === undefined && !cards?.length);
  const text = parts.map((items) => items.join('_')).join('-');
  return isPlain ? `v1-${text}` : `v2-${text}-${skills.join('_') || '0'}`;
}

function readTown(text: string): Site {
  const [name = '', ...numbers] = text.split('.');
  const [x = 0, y = 0, region = 0, holder = 0, ...cards] = numbers.map(Number);
  return {
    name,
    x,
    y,
    region: region - 1,
    ...(holder > 0 && { holder: holder - 1 }),
    ...(cards.length > 0 && { cards }),
  };
}

function readSkill(text: string): Skill | null {
  const numbers = text.split('.').map(Number);
  return text === '0'
    ? null
    : (Object.fromEntries(SKILL_KEYS.map((key, index) => [key, numbers[index]])) as Skill);
}

/** The map as written, sound or not, or a sentence on why it cannot be read. */
export function readMap(text: string): IslandMap | string {
  if (text.length > MOST.text) return `A map has at most ${MOST.text} characters.`;
  const [version = '', ...parts] = text.toLowerCase().split('-');
  if (!/^v\d+$/.test(version))
    return 'Map must be the name of a shipped map, such as gull, or a map from the editor.';
  if (version !== 'v1' && version !== 'v2') return 'This map comes from a newer version of the game.';
  const isPlain = version === 'v1';
  if (parts.length !== (isPlain ? 4 : 5))
    return `This map is cut short or damaged: it needs regions, towns, roads${isPlain ? ' and homes' : ', homes and rivals'}.`;
  const [regions = [], towns = [], roads = [], homes = [], rivals = []] = parts.map((part) =>
    part ? part.split('_') : [],
  );

  const badTown = towns.find(
    (town) => !(isPlain ? /^[^.]*(\.\d{1,3}){3}$/ : /^[^.]*(\.\d{1,3}){3,}$/).test(town),
  );
  if (badTown !== undefined) return `The town “${badTown.slice(0, 30)}” needs a name, x, y and a region.`;
  const isTown = (number: string): boolean => /^[1-9]\d?$/.test(number) && Number(number) <= towns.length;
  const badRoad = roads.find((road) => road.split('.').length !== 2 || !road.split('.').every(isTown));
  if (badRoad !== undefined)
    return `The road “${badRoad.slice(0, 30)}” does not join two of the map’s towns.`;
  const badHome = homes.find((home) => !isTown(home) && (isPlain || home !== '0'));
  if (badHome !== undefined) return `The home “${badHome.slice(0, 30)}” is not one of the map’s towns.`;
  const badRival = rivals.find((rival) => !/^(0|\d{1,3}(\.\d{1,3}){6})$/.test(rival));
  if (badRival !== undefined) return `The rival “${badRival.slice(0, 30)}” needs seven numbers.`;

  return {
    regions,
    towns: towns.map(readTown),
    roads: roads.map((road) => road.split('.').map((end) => Number(end) - 1) as [number, number]),
    homes: homes.map((home) => Number(home) - 1),
    ...(!isPlain && { rivals: rivals.map(readSkill) }),
  };
}
