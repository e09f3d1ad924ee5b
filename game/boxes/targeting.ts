import { Grid } from '../engine/grid';
import { isClear } from './geometry';
import { FIELD, type SeatIndex, SEATS } from './measures';
import { createRouter, type Router } from './routes';
import type { Box, State, Target } from './state';

const grid = new Grid<Target>(FIELD.width, FIELD.height, 60);
const ACROSS = FIELD.width + FIELD.height;
/** A larger army picks its targets over several turns, so that a crowd far from its foes stays cheap. */
const LOOKERS = 64;
const any = (): boolean => true;

/** Where each box was last found, by the low bits of its id. Only a hint, so never part of a state. */
const lastSeen = new Uint16Array(4096);

/** The base or living box with this id. */
export function findTarget({ bases, boxes }: State, id: number | null): Target | undefined {
  if (id === null) return undefined;
  if (id < bases.length) return bases[id];
  const slot = id % lastSeen.length;
  const hinted = boxes[lastSeen[slot] as number];
  if (hinted?.id === id) return hinted.gone ? undefined : hinted;
  let low = 0;
  for (let high = boxes.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if ((boxes[middle] as Box).id < id) low = middle + 1;
    else high = middle;
  }
  lastSeen[slot] = low;
  const box = boxes[low];
  return box?.id === id && !box.gone ? box : undefined;
}

/** One army a beat picks its targets: for each box the nearest or, with a block in the way, the shortest walk. */
export function pickTargets(state: State): void {
  const { turn, obstacles } = state;
  state.turn = ((turn + 1) % SEATS.length) as SeatIndex;
  const foes = state.bases.concat(state.boxes).filter(({ seat }) => seat !== turn);
  grid.fill(foes);
  let router: Router | undefined;
  const army = state.boxes.filter(({ seat, kind }) => seat === turn && kind !== 'wall');
  const shifts = Math.ceil(army.length / LOOKERS);
  const shift = Math.floor(state.beat / SEATS.length) % shifts;
  for (const box of army) {
    const kept = box.id % shifts === shift ? undefined : findTarget(state, box.target);
    const nearest = kept && kept.seat !== turn ? kept : grid.nearest(box, ACROSS, any);
    const isBlocked = nearest && !isClear(obstacles.block, box, nearest, box.size / 2);
    const route = isBlocked ? (router ??= createRouter(obstacles.block, foes))(box) : undefined;
    box.target = (route?.foe ?? nearest)?.id ?? null;
    box.detour = route?.detour ?? null;
  }
}
