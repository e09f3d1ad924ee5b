import { TICKS_PER_SECOND } from '../engine/definition';
import { sumOf } from '../engine/math';
import { nextBetween, pickWeighted } from '../engine/random';
import type { Emit } from './commands';
import { type Config, totalOf } from './config';
import { type Element, ELEMENTS } from '../elements/elements';
import { ZIG_ZAG_FROM } from './falling';
import { DROP_TICKS, FIELD, SIZE } from './measures';
import type { Drop, DropKind, State } from './state';

export function dropsLeft(state: State): number {
  return sumOf(state.toCome, ({ count }) => count);
}

export function newDrop(state: State, kind: DropKind, element: Element, x: number): Drop {
  const y = (SIZE.drop * state.unit) / 2;
  const zigZagFrom = FIELD.height * (kind === 'powerup' ? 1 : ZIG_ZAG_FROM[element]);
  return {
    id: state.nextId++,
    element,
    x,
    y,
    lastX: x,
    lastY: y,
    gone: false,
    zigZagFrom,
    heading: 1,
    leg: 0,
  };
}

export function dropNext(state: State, emit: Emit): void {
  if (state.tick % DROP_TICKS[state.config.difficulty] !== 0) return;
  const next = pickWeighted(state.skyRandom, state.toCome, ({ count }) => count);
  if (!next) return;
  next.count--;
  const { kind, element } = next;
  const margin = (SIZE.drop * state.unit) / 2;
  const x = nextBetween(state.skyRandom, margin, FIELD.width - margin);
  state[`${kind}s`].push(newDrop(state, kind, element, x));
  emit({ type: 'spawned', kind, element });
}

/** About how long a game lasts if the shooter and its atoms hold out. */
export function expectedSeconds(config: Config): number {
  const drops = totalOf(config, 'Molecules') + totalOf(config, 'Blockers') + totalOf(config, 'Powerups');
  const lastDrop = ((drops - 1) * DROP_TICKS[config.difficulty]) / TICKS_PER_SECOND;
  const fall = (100 / config.unit) * (100 / config.pace);
  // In a race, the scarcest element sets the pace, and about one of its molecules in five is caught.
  const scarcest = Math.min(...ELEMENTS.map((element) => config[`${element}Molecules`]));
  const share = config.mode === 'solo' ? 1 : Math.min(1, (5.5 * config.cure) / scarcest);
  return Math.min(config.seconds, share * lastDrop + fall);
}
