// What a shot would do, found by playing it on a copy of the sky. So the aim line cannot disagree with the rules.
import { sweep } from '../engine/lists';
import type { Point } from '../engine/math';
import type { Event, Hit } from './commands';
import { launch } from './gun';
import { seconds } from './measures';
import type { State } from './state';
import { fly as newestFly } from './step';
import { fly as firstFly } from './v1/fly';

/** By rules version. */
const FLIGHTS = [firstFly, newestFly];

const LONGEST_TICKS = seconds(3);

export interface Rehearsal {
  /** For each of the volley's shots, where it is after each tick. */
  paths: Point[][];
  hits: Hit[];
  /** Where a wrong atom would bond, and where shots would be stopped. */
  bond?: Point;
  stops: Point[];
  /** The sky once the volley is spent. */
  after: State;
}

const copyAll = <Each>(all: readonly Each[]): Each[] => all.map((each) => ({ ...each }));

/** It copies all that a tick can change, and is many times quicker than a deep copy. */
export function copyOf(state: State): State {
  const { boss, attacks } = state;
  return {
    ...state,
    waveRandom: { ...state.waveRandom },
    gunRandom: { ...state.gunRandom },
    lattices: state.lattices.map((each) => ({ ...each, home: { ...each.home } })),
    anchors: state.anchors.map((each) => ({ ...each })),
    molecules: state.molecules.map((each) => ({ ...each })),
    blockers: copyAll(state.blockers),
    powerups: copyAll(state.powerups),
    toCome: [...state.toCome],
    shots: copyAll(state.shots),
    boss: boss && { ...boss, parts: copyAll(boss.parts) },
    shooter: { ...state.shooter },
    loaded: { ...state.loaded, shields: [...state.loaded.shields] },
    next: { ...state.next, shields: [...state.next.shields] },
    queue: [...state.queue],
    charges: { ...state.charges },
    attacks: { ...attacks, sent: [...attacks.sent], due: copyAll(attacks.due) },
    tally: { ...state.tally },
  };
}

/** Fires what is on the gun, or what `changes` put there. */
export function rehearse(state: State, aim: number, changes?: Partial<State>): Rehearsal {
  const after = Object.assign(copyOf(state), changes);
  after.shooter.aim = aim;
  launch(after);
  const volley = after.tally.shots;
  const paths = new Map<number, Point[]>();
  const result: Rehearsal = { paths: [], hits: [], stops: [], after };
  const note = (event: Event): void => {
    if (event.type === 'hit' && event.volley === volley) result.hits.push(event);
    if (event.type === 'bonded' && event.volley === volley) result.bond = event;
    if (event.type === 'stopped' && event.volley === volley) result.stops.push(event);
  };
  const fly = FLIGHTS[state.version - 1] as typeof newestFly;
  for (let left = LONGEST_TICKS, isFlying = true; isFlying && left > 0; left--) {
    fly(after, note);
    after.tick++;
    isFlying = false;
    for (const { id, x, y, lastX, lastY, gone, volley: own } of after.shots) {
      if (own !== volley) continue;
      if (!paths.has(id)) paths.set(id, [{ x: lastX, y: lastY }]);
      paths.get(id)?.push({ x, y });
      isFlying ||= !gone;
    }
    sweep(after.shots);
  }
  sweep(after.molecules);
  sweep(after.anchors);
  result.paths = [...paths.values()];
  return result;
}
