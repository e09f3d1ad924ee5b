import { useAtomValue } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { Key } from '@/components/shell/KeyHint';
import { isBlenderFull } from '@/game/outbreak/blender';
import { seconds } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { deviceAtom } from '@/lib/client/input/device';
import { useLive } from '../hooks';

interface Hint {
  isDue(state: State): boolean;
  /** `press` words the use of a control for the player's device. */
  say(press: (action: string, button: string) => ReactNode, device: string): ReactNode;
}

const hasArmour = ({ boss }: State): boolean => boss?.parts.some(({ armour }) => armour > 0) ?? false;
const isEarlyIn = (state: State, wave: number): boolean =>
  state.wave === wave && state.tick - state.phaseAt < seconds(9);

/** The first that is due is shown. */
const HINTS: Hint[] = [
  {
    isDue: ({ wave, tally }) => wave === 1 && tally.molecules === 0,
    say: (_, device) =>
      device === 'touch' ? (
        'Tap a molecule of your atom’s colour.'
      ) : device === 'pad' ? (
        <>
          Aim with the right stick at your atom’s colour, and fire <Key of="fire" />
        </>
      ) : (
        <>
          Click a molecule of your atom’s colour. Or aim <Key of="aim-left" /> <Key of="aim-right" /> and fire{' '}
          <Key of="fire" />
        </>
      ),
  },
  {
    isDue: (state) => state.wave <= 4 && hasArmour(state) && state.heldPowerups === 0,
    say: () => 'Armour stops atoms. Stand under a crystal to catch a powerup.',
  },
  {
    isDue: (state) => state.wave <= 4 && hasArmour(state),
    say: (press) => <>{press('powerup', 'the crystal')} and shoot the armour off.</>,
  },
  { isDue: (state) => isEarlyIn(state, 4), say: () => 'Hit its glowing pods with their own colour.' },
  {
    isDue: ({ wave, anchors, heldPowerups }) => wave === 2 && anchors.length > 0 && heldPowerups > 0,
    say: (press) => <>{press('powerup', 'the crystal')} and shoot an anchor.</>,
  },
  {
    isDue: ({ wave, blockers, heldPowerups }) => wave === 2 && blockers.length > 0 && heldPowerups > 0,
    say: (press) => <>{press('powerup', 'the crystal')} and shoot the blocker.</>,
  },
  {
    isDue: ({ wave, blockers }) => wave === 2 && blockers.length > 0,
    say: () => 'A blocker explodes where it lands. Move clear.',
  },
  {
    isDue: ({ wave, powerups, heldPowerups }) => wave === 2 && powerups.length > 0 && heldPowerups === 0,
    say: () => 'Move under the crystal to catch it.',
  },
  {
    isDue: ({ wave, tally, lattices }) =>
      wave === 1 && lattices.length > 0 && tally.shots < 4 && tally.fallen === 0,
    say: () => 'Hit a stem, and all that hangs from it falls.',
  },
  {
    isDue: ({ wave, tally }) => wave === 1 && tally.shots < 7,
    say: (press) => <>{press('switch', 'Swap')} for your next atom.</>,
  },
  {
    isDue: ({ wave, lattices }) => wave === 1 && lattices.length > 0,
    say: () => 'Step aside, or bank off a wall, to reach a stem.',
  },
  {
    isDue: ({ chargesEarned, charges }) => chargesEarned === 1 && charges.eta > 0,
    say: (press) => <>{press('shield-eta', 'the shield')} for an atom that pierces.</>,
  },
  {
    isDue: (state) => state.wave <= 3 && isBlenderFull(state),
    say: (press) => <>{press('blend', 'the blender')} for an atom that matches anything.</>,
  },
];

const selectHint = (state: State): { index: number } => ({
  index:
    state.phase === 'playing' && !state.ending && !state.level
      ? HINTS.findIndex((hint) => hint.isDue(state))
      : -1,
});

/** Each rule as it first matters in a run. A level has a tip of its own. */
export function FirstHint(): ReactElement | null {
  const hint = HINTS[useLive(selectHint).index];
  const device = useAtomValue(deviceAtom);
  const press = (action: string, button: string): ReactNode =>
    device === 'touch' ? (
      `Tap ${button}`
    ) : (
      <>
        Press <Key of={action} />
      </>
    );
  if (!hint) return null;
  return <p className="outbreak-hint">{hint.say(press, device)}</p>;
}
