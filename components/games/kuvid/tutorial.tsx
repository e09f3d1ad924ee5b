import type { ReactElement, ReactNode } from 'react';
import { Key } from '@/components/shell/KeyHint';
import type { Lesson, Tutorial } from '@/components/shell/tutorial/lesson';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { clamp } from '@/game/engine/math';
import type { Event } from '@/game/kuvid/commands';
import { AIM_STEP, FIELD, FULL_HEALTH } from '@/game/kuvid/measures';
import { newDrop } from '@/game/kuvid/sky';
import type { DropKind, State } from '@/game/kuvid/state';
import { atomCount, drawBare, makeAtoms, powerupCount, putOnGun, unload } from '@/game/kuvid/stock';
import type { Device } from '@/lib/client/input/device';

const SECONDS = 600;
const STOCK = 20;

/** Sigma falls straight, so it is the one to learn on. `aside` is in L, toward the middle of the field. */
function drop(state: State, kind: DropKind, aside: number): void {
  const { shooter, unit } = state;
  const x = shooter.x + aside * unit * (shooter.x < FIELD.width / 2 ? 1 : -1);
  state[`${kind}s`].push(newDrop(state, kind, 'sigma', clamp(x, unit / 4, FIELD.width - unit / 4)));
}

/** Points the gun straight up, with an Alpha atom on it. */
function ready(state: State): void {
  state.shooter.aim = 0;
  unload(state);
  putOnGun(state, drawBare(state, ['alpha']));
}

const has = (type: Event['type']) => (_: State, events: readonly Event[]) =>
  events.some((event) => event.type === type);

/** Words for a finger, for keys, and for a gamepad if they differ. */
function say(touch: ReactNode, keys: ReactNode, pad: ReactNode = keys): Lesson['Text'] {
  return function Text({ device }: { device: Device }): ReactElement {
    return <>{{ touch, keys, pad }[device]}</>;
  };
}

const lessons: Lesson<State, Event>[] = [
  {
    title: 'Move',
    Text: say(
      'Hold an arrow under your left thumb to drive.',
      <>
        Hold <Key of="left" /> or <Key of="right" /> to drive.
      </>,
    ),
    highlight: ['left', 'right'],
    isDone: ({ shooter, unit }) => Math.abs(shooter.x - FIELD.width / 2) > unit / 2,
  },
  {
    title: 'Aim',
    Text: say(
      'Turn the gun with the round arrows, or tap the sky.',
      <>
        Turn the gun with <Key of="aim-left" /> or <Key of="aim-right" />. The dotted line shows the shot.
      </>,
    ),
    highlight: ['aim-left', 'aim-right'],
    begin: ({ shooter }) => void (shooter.aim = shooter.barrel = 0),
    isDone: ({ shooter }) => Math.abs(shooter.barrel) >= AIM_STEP,
  },
  {
    title: 'Match an element',
    Text: say(
      'An atom collects only its own kind. Switch to Sigma Σ, then tap a ringed molecule.',
      <>
        An atom collects only its own kind. Switch to Sigma Σ with <Key of="switch" />, then fire with{' '}
        <Key of="fire" />.
      </>,
    ),
    highlight: ['switch', 'fire'],
    begin: ready,
    beforeTick: (state) => state.tick % TICKS_PER_SECOND === 0 && drop(state, 'molecule', 0),
    isDone: has('collected'),
  },
  {
    title: 'Dodge',
    Text: () => 'A spiked blocker explodes where it lands. Drive well clear of the red zone.',
    highlight: ['left', 'right'],
    beforeTick: (state) => state.blockers.length === 0 && drop(state, 'blocker', -0.5),
    isDone: (_, events) => events.some((event) => event.type === 'exploded' && event.damage === 0),
  },
  {
    title: 'Catch a powerup',
    Text: () => 'Stand under the crystal to catch it.',
    highlight: ['left', 'right'],
    beforeTick: (state) => state.powerups.length === 0 && drop(state, 'powerup', 1),
    isDone: has('caught'),
  },
  {
    title: 'Fire the powerup',
    Text: say(
      'It destroys a blocker of its element. Tap the Sigma crystal to load it, then tap the blocker.',
      <>
        It destroys a blocker of its element. Load it with <Key of="powerup-sigma" />, then fire with{' '}
        <Key of="fire" />.
      </>,
      <>
        It destroys a blocker of its element. Load it with <Key of="next-powerup" />, then fire with{' '}
        <Key of="fire" />.
      </>,
    ),
    highlight: ['powerup-sigma'],
    begin: ({ shooter }) => void (shooter.aim = 0),
    beforeTick(state) {
      if (state.blockers.length === 0) drop(state, 'blocker', 0);
      if (powerupCount(state, 'sigma') === 0) state.heldPowerups.sigma = 1;
    },
    isDone: has('neutralised'),
  },
  {
    title: 'Shield an atom',
    Text: say(
      'A shielded atom scores more, but flies slower. Tap a shield.',
      <>
        A shielded atom scores more, but flies slower. Put one on with <Key of="shield-lota" />.
      </>,
    ),
    highlight: ['apply-lota'],
    begin: ready,
    beforeTick: (state) => state.load?.atom || ready(state),
    isDone: has('shielded'),
  },
  {
    title: 'Blend',
    Text: say(
      'You have no Beta atoms, so make one. Tap the blender, then Alpha, then Beta.',
      <>
        You have no Beta atoms, so make one: <Key of="blender" /> for the blender, <Key of="shield-eta" /> for
        Alpha, <Key of="shield-lota" /> for Beta.
      </>,
    ),
    highlight: ['blender'],
    isDone: has('converted'),
  },
];

export const tutorial: Tutorial<State, Event> = {
  changes: {
    alphaAtoms: STOCK,
    betaAtoms: 0,
    gammaAtoms: 0,
    sigmaAtoms: STOCK,
    // None of these falls. They keep the clock from counting down to the last molecule.
    difficulty: 'easy',
    alphaMolecules: 1000,
    betaMolecules: 1000,
    gammaMolecules: 1000,
  },
  lessons,
  farewell: 'Every catch adds its atom’s efficiency to your score. Atoms run out, so make each shot count.',
  beforeTick(state) {
    state.toCome = [];
    state.ending = null;
    state.config.seconds = SECONDS + Math.floor(state.tick / TICKS_PER_SECOND);
    state.shooter.health = Math.min(FULL_HEALTH, state.shooter.health + 0.1);
    state.shields.lota ||= 1;
    for (const element of ['alpha', 'sigma'] as const)
      if (atomCount(state, element) < 5) makeAtoms(state, element, STOCK);
  },
};
