import type { ReactElement, ReactNode } from 'react';
import { Key } from '@/components/shell/KeyHint';
import type { Lesson, Tutorial } from '@/components/shell/tutorial/lesson';
import type { Element } from '@/game/elements/elements';
import { bareAtom } from '@/game/outbreak/atoms';
import type { Event, Hit } from '@/game/outbreak/commands';
import { FIELD, seconds } from '@/game/outbreak/measures';
import { enter, newDrop, newMolecule } from '@/game/outbreak/sky';
import type { State } from '@/game/outbreak/state';
import type { Device } from '@/lib/client/input/device';

type Spot = [element: Element, x: number, y: number];

/** Words for a finger, for keys, and for a gamepad if they differ. */
function say(touch: ReactNode, keys: ReactNode, pad: ReactNode = keys): Lesson['Text'] {
  return function Text({ device }: { device: Device }): ReactElement {
    return <>{{ touch, keys, pad }[device]}</>;
  };
}

/** Sets molecules that hang still, and sets them again if one is taken the wrong way. */
function hang(...spots: Spot[]): Pick<Lesson<State, Event>, 'begin' | 'beforeTick'> {
  const set = (state: State): void =>
    void (state.molecules = spots.map(([element, x, y]) => newMolecule(state, element, x, y, 0)));
  return { begin: set, beforeTick: (state) => state.molecules.length < spots.length && set(state) };
}

const hasHit = (counts: (hit: Hit) => boolean) => (_: State, events: readonly Event[]) =>
  events.some((event) => event.type === 'hit' && counts(event));

const MIDDLE = FIELD.width / 2;
const guarded = hang(
  ['gamma', MIDDLE, 200],
  ...[-90, -30, 30, 90].map((aside): Spot => ['beta', MIDDLE + aside, 300]),
);

const lessons: Lesson<State, Event>[] = [
  {
    title: 'Aim and fire',
    Text: say(
      'Drag on the sky until the line meets the molecule, and let go.',
      <>
        Point at the molecule and click. Or aim with <Key of="aim-left" /> <Key of="aim-right" /> and fire
        with <Key of="fire" />.
      </>,
      <>
        Aim at the molecule with the right stick, and fire with <Key of="fire" />.
      </>,
    ),
    ...hang(['alpha', 520, 380]),
    isDone: hasHit(() => true),
  },
  {
    title: 'Swap',
    Text: say(
      'An atom takes only its own element. Tap Swap for your next one.',
      <>
        An atom takes only its own element. Swap to your next one with <Key of="switch" />.
      </>,
    ),
    highlight: ['switch'],
    begin(state) {
      hang(['beta', 230, 380], ['alpha', 520, 380]).begin?.(state);
      Object.assign(state, { loaded: bareAtom('beta'), next: bareAtom('alpha') });
    },
    isDone: (_, events) => events.some(({ type }) => type === 'switched'),
  },
  {
    title: 'Bank',
    Text: () => 'Other elements stop your atom. Bank it off a wall to get round them, for double points.',
    begin: guarded.begin,
    beforeTick(state) {
      guarded.beforeTick?.(state);
      state.loaded.element = 'gamma';
    },
    isDone: hasHit(({ isBanked }) => isBanked),
  },
  {
    title: 'Catch a powerup',
    Text: say(
      'Drag along the rail to stand under the crystal.',
      <>
        Move with <Key of="left" /> <Key of="right" /> to stand under the crystal.
      </>,
    ),
    highlight: ['rail'],
    begin: (state) => void (state.molecules = []),
    beforeTick: (state) =>
      state.powerups.length === 0 &&
      state.powerups.push(newDrop(state, state.shooter.x > MIDDLE ? 200 : 550, 300, 3.5)),
    isDone: ({ heldPowerups }) => heldPowerups > 0,
  },
  {
    title: 'Break a blocker',
    Text: say(
      'Tap the crystal to load it, and fire it at the blocker.',
      <>
        Load the powerup with <Key of="powerup" />, and fire it at the blocker.
      </>,
    ),
    highlight: ['powerup'],
    begin: (state) => void state.blockers.push(newDrop(state, MIDDLE, 400, 0)),
    beforeTick: (state) => (state.heldPowerups ||= 1),
    isDone: hasHit(({ target }) => target === 'blocker'),
  },
  {
    title: 'Shield an atom',
    Text: say(
      'Chains earn shields. Tap Zeta, then hit the cluster: it arcs to other elements too.',
      <>
        Chains earn shields. Put Zeta on with <Key of="shield-zeta" />, then hit the cluster: it arcs to other
        elements too.
      </>,
    ),
    highlight: ['shield-zeta'],
    beforeTick(state) {
      state.charges.zeta ||= 1;
      if (state.molecules.length >= 5) return;
      state.molecules = [];
      enter(state, {
        kind: 'formation',
        formation: 'rod',
        elements: ['sigma', 'alpha'],
        isMirrored: false,
        at: 0,
        x: MIDDLE,
        y: 350,
      });
      for (const molecule of state.molecules) molecule.speed = 0;
    },
    isDone: hasHit(({ arcs }) => arcs.length > 0),
  },
];

export const tutorial: Tutorial<State, Event> = {
  changes: {},
  lessons,
  farewell: 'Each hit in a row raises your multiplier, and a miss halves it. Let nothing land.',
  beforeTick(state) {
    // The wave never ends, since something is always still to come.
    state.toCome = [{ kind: 'powerup', at: Infinity, x: 0 }];
    // Long enough ago that its title is not shown.
    state.phaseAt = -seconds(10);
    state.infection = 0;
    state.ending = null;
  },
};
