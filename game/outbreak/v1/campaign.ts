// How a level is set up, and how it ends.
import { type Element, ELEMENTS, SHIELDS } from '../../elements/elements';
import { bareAtom } from '../atoms';
import { FIELD, seconds, WAVES_IN_ACT } from '../measures';
import { newMolecule } from '../sky';
import type { Ending } from '../state';
import type { Arrival, State } from './state';
import type { Level, Stream, Supply } from './level';
import { progressOf } from '../goals';
import { chapterOf } from './levels';

const WALL_STEP = 56;

const isSupply = (what: Stream['what']): what is Supply =>
  what === 'blender' || SHIELDS.some((shield) => shield === what);
const elementOf = (initial: string): Element => ELEMENTS.find((each) => each.startsWith(initial)) ?? 'alpha';

function arrivalsOf({
  what,
  from = 0,
  gap,
  count,
  x: places = [FIELD.width / 2],
  of = ['a'],
  ...motion
}: Stream): Arrival[] {
  return Array.from({ length: count }, (_, index): Arrival => {
    const entry = { at: seconds(from + gap * index), x: places[index % places.length] ?? 0, ...motion };
    if (what === 'blocker' || what === 'powerup') return { ...entry, kind: what };
    if (isSupply(what)) return { ...entry, kind: 'supply', supply: what };
    const elements = [...(of[index % of.length] ?? '')].map(elementOf);
    return { ...entry, kind: 'formation', formation: what, elements, isMirrored: index % 2 === 1 };
  });
}

/** A level is played as its chapter's first wave or, with a ship, as its last. */
export function waveOfLevel(number: number, { bossHits }: Level): number {
  return chapterOf(number) * WAVES_IN_ACT + (bossHits === undefined ? 1 : WAVES_IN_ACT);
}

/** Puts a level's sky in the place of the wave that has just begun. */
export function setUpLevel(state: State, level: Level): void {
  const { name, goal, tip, sky, walls = [], lacks = [], bossHits } = level;
  state.level = { name, goal, tip };
  state.arrivals = [...(bossHits === undefined ? [] : state.arrivals), ...sky.flatMap(arrivalsOf)].sort(
    (a, b) => a.at - b.at,
  );
  state.lacks = [...lacks, ...walls.map(({ element }) => element)];
  const first = ELEMENTS.find((element) => !state.lacks.includes(element)) ?? 'alpha';
  Object.assign(state, { loaded: bareAtom(first), next: bareAtom(first) });
  for (const { element, y, from, to, sway } of walls)
    for (let x = from; x <= to; x += WALL_STEP)
      state.molecules.push(newMolecule(state, element, x, y, 0, sway));
}

/** It is lost as soon as a limit is passed, and otherwise judged when its sky is clear. */
export function endingOfLevel(state: State, { goal }: Level, isClear: boolean): Ending | null {
  const faults = progressOf(goal, state).filter(({ holds }) => !holds);
  if (faults.some(({ isLimit }) => isLimit || isClear)) return 'failed';
  return isClear ? 'won' : null;
}
