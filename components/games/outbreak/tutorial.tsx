import type { ReactElement, ReactNode } from 'react';
import { Key } from '@/components/shell/KeyHint';
import type { Lesson, Tutorial } from '@/components/shell/tutorial/lesson';
import type { Element } from '@/game/elements/elements';
import { bareAtom } from '@/game/outbreak/atoms';
import type { Event, Hit } from '@/game/outbreak/commands';
import { GOOD_CUT } from '@/game/outbreak/hits';
import { hangLattices } from '@/game/outbreak/lattice/hang';
import { type Board, levelSchema } from '@/game/outbreak/level';
import { FIELD, seconds } from '@/game/outbreak/measures';
import { newDrop } from '@/game/outbreak/sky';
import type { State } from '@/game/outbreak/state';
import type { Device } from '@/lib/client/input/device';

/** Words for a finger, for keys, and for a gamepad if they differ. */
function say(touch: ReactNode, keys: ReactNode, pad: ReactNode = keys): Lesson['Text'] {
  return function Text({ device }: { device: Device }): ReactElement {
    return <>{{ touch, keys, pad }[device]}</>;
  };
}

/** Far above the field, so that the board is never clear. */
const OUT_OF_SIGHT = { rows: ['#', '* .'], y: -1200 };

/** Hangs a lattice, and hangs it again if it is spoilt. The gun holds two given atoms. */
function hang(
  rows: string[],
  x: number,
  loaded: Element,
  next: Element = loaded,
): Pick<Lesson<State, Event>, 'begin' | 'beforeTick'> {
  let count = 0;
  const begin = (state: State): void => {
    const { boards } = levelSchema.parse({
      name: 'Lesson',
      boards: [{ lattices: [{ rows, x, y: 220, isFixed: true }, OUT_OF_SIGHT] }],
    });
    hangLattices(state, boards[0] as Board);
    Object.assign(state, { loaded: bareAtom(loaded), next: bareAtom(next), isPowerupLoaded: false });
    count = state.molecules.length;
  };
  return {
    begin,
    beforeTick: (state) => state.molecules.length !== count && state.shots.length === 0 && begin(state),
  };
}

const hasHit = (counts: (hit: Hit) => boolean) => (_: State, events: readonly Event[]) =>
  events.some((event) => event.type === 'hit' && counts(event));
const hasCut = hasHit(({ fallen }) => fallen.length >= GOOD_CUT);

const MIDDLE = FIELD.width / 2;
const STONE = ['#', 'a a', 'a', 'o o', 'o o o', 'o o o o'];
const walled = hang(['#', 'o a a o', 'o o a o o', 'o o o o', 'o o o'], MIDDLE, 'alpha');
const crystalled = hang(STONE, 560, 'alpha');

const lessons: Lesson<State, Event>[] = [
  {
    title: 'Aim and fire',
    Text: say(
      'Drag on the sky until the line meets the blue stem, and let go.',
      <>
        Point at the blue stem and click. Or aim with <Key of="aim-left" /> <Key of="aim-right" /> and fire
        with <Key of="fire" />.
      </>,
      <>
        Aim at the blue stem with the right stick, and fire with <Key of="fire" />.
      </>,
    ),
    ...hang(['#', 'a a', 'b a b', 'g a a g', 's a s', 'a a', 'a'], 520, 'alpha'),
    isDone: hasCut,
  },
  {
    title: 'Swap',
    Text: say(
      'An atom takes only its own element. Tap Swap, and cut the pink stem.',
      <>
        An atom takes only its own element. Swap with <Key of="switch" />, and cut the pink stem.
      </>,
    ),
    highlight: ['switch'],
    ...hang(['#', 'b b', 'a b a', 'g b b g', 'a b a', 'b b', 'b'], 230, 'alpha', 'beta'),
    isDone: hasCut,
  },
  {
    title: 'Bank',
    Text: () => 'The grey ones only fall. Bank off a wall to reach the stem, for double points.',
    ...hang(STONE, MIDDLE, 'alpha'),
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
    beforeTick: (state) =>
      state.powerups.length === 0 &&
      state.powerups.push(newDrop(state, state.shooter.x > MIDDLE ? 200 : 550, 300, 3.5)),
    isDone: ({ heldPowerups }) => heldPowerups > 0,
  },
  {
    title: 'Break an anchor',
    Text: say(
      'Tap the crystal to load it. It flies through molecules: fire it at the anchor.',
      <>
        Load the crystal with <Key of="powerup" />. It flies through molecules: fire it at the anchor.
      </>,
    ),
    highlight: ['powerup'],
    begin: crystalled.begin,
    beforeTick(state) {
      crystalled.beforeTick?.(state);
      state.heldPowerups ||= 1;
    },
    isDone: hasHit(({ target }) => target === 'anchor'),
  },
  {
    title: 'Shield an atom',
    Text: say(
      'Cuts earn shields. Tap Eta, and fire through the grey at the stem.',
      <>
        Cuts earn shields. Put Eta on with <Key of="shield-eta" />, and fire through the grey at the stem.
      </>,
    ),
    highlight: ['shield-eta'],
    begin: walled.begin,
    beforeTick(state) {
      walled.beforeTick?.(state);
      state.charges.eta ||= 1;
    },
    isDone: hasHit(({ caught }) => caught.length > 0),
  },
];

export const tutorial: Tutorial<State, Event> = {
  changes: {},
  lessons,
  farewell:
    'Each good cut raises your multiplier, and a miss halves it. Keep the lattices above the red line.',
  beforeTick(state) {
    // Long enough ago that the wave's title is not shown.
    state.phaseAt = -seconds(10);
    state.infection = 0;
    state.ending = null;
  },
};
