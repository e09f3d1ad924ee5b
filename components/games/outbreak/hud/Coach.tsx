// Teaches by showing: a hand or a key is drawn where a control is, when it first matters, until it has been used.
import { useAtomValue } from 'jotai';
import { MousePointer2, Pointer } from 'lucide-react';
import { type ReactElement, useCallback, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { Key, useKeyName } from '@/components/shell/KeyHint';
import { SHIELDS } from '@/game/elements/elements';
import { isBlenderFull } from '@/game/outbreak/blender';
import { HANGING_TICKS } from '@/game/outbreak/lattice/motion';
import { FIELD, SHOOTER } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { announce } from '@/lib/client/announce';
import { deviceAtom } from '@/lib/client/input/device';
import { changeSettings, settingsAtom } from '@/lib/client/settings';
import { store } from '@/lib/client/store';
import { useField, useLive } from '../hooks';

interface Lesson {
  id: string;
  /** For a screen reader. */
  name: string;
  /** The action to show, if it is due. */
  actionIn(state: State): string | false | undefined;
  isDone(state: State): boolean;
}

/** The first that is due, and has yet to be learnt, is shown. */
const LESSONS: Lesson[] = [
  { id: 'fire', name: 'Fire', actionIn: () => 'fire', isDone: ({ tally }) => tally.shots > 0 },
  {
    id: 'aim',
    name: 'Aim',
    actionIn: () => 'aim-left',
    isDone: ({ shooter, tally }) => shooter.aim !== 0 && tally.shots > 0,
  },
  {
    id: 'shield',
    name: 'Shield the atom',
    actionIn: ({ charges }) =>
      SHIELDS.filter((shield) => charges[shield] > 0).map((shield) => `shield-${shield}`)[0],
    isDone: ({ loaded }) => loaded.shields.length > 0,
  },
  {
    id: 'powerup',
    name: 'Load the powerup',
    actionIn: ({ heldPowerups }) => heldPowerups > 0 && 'powerup',
    isDone: ({ isPowerupLoaded }) => isPowerupLoaded,
  },
  {
    id: 'blend',
    name: 'Blend',
    actionIn: (state) => isBlenderFull(state) && 'blend',
    isDone: ({ loaded }) => loaded.isWild,
  },
  // Its event tells when it is done.
  {
    id: 'switch',
    name: 'Swap atoms',
    actionIn: ({ loaded, next, shotsLeft }) => loaded.element !== next.element && shotsLeft !== 1 && 'switch',
    isDone: () => false,
  },
  {
    id: 'move',
    name: 'Move',
    actionIn: ({ config, tuning }) =>
      tuning.shooterSpeed > 0 && (config.level === 0 || config.level > 2) && 'left',
    isDone: ({ shooter }) => shooter.direction !== 0,
  },
];

const keyOf = (id: string): string => `outbreak ${id}`;

function learn(id: string): void {
  const { learnt } = store.get(settingsAtom);
  if (!learnt.includes(keyOf(id))) changeSettings({ learnt: [...learnt, keyOf(id)] });
}

/** The lowest molecule that the atom takes: the nearest to the middle or, for the aim, the furthest. */
function targetOf({ molecules, loaded }: State, isAside: boolean): { left: number; top: number } {
  const worth = ({ x, y }: { x: number; y: number }): number =>
    y + (isAside ? 1 : -1) * Math.abs(x - FIELD.width / 2);
  const [target] = molecules
    .filter(({ element, y }) => element === loaded.element && y > 0)
    .sort((a, b) => worth(b) - worth(a));
  const { x, y } = target ?? { x: FIELD.width / 2, y: FIELD.height / 2 };
  return { left: Math.round((100 * x) / FIELD.width), top: Math.round((100 * y) / FIELD.height) };
}

const HAND = 'size-[max(2rem,8cqw)] animate-(--tap) fill-night text-white';
const KEYS =
  'absolute flex -translate-x-1/2 animate-(--tap) gap-1 [&>kbd]:h-8 [&>kbd]:min-w-8 [&>kbd]:border-2 [&>kbd]:border-white [&>kbd]:bg-night [&>kbd]:px-2 [&>kbd]:text-sm';
const BY_THE_GUN = { left: '50%', top: `${(100 * (SHOOTER.y - 2.4 * SHOOTER.barrel)) / FIELD.height - 6}%` };

function Cue({ action, left, top }: { action: string; left: number; top: number }): ReactElement | null {
  const device = useAtomValue(deviceAtom);
  const isTouch = device === 'touch';
  if (action === 'left')
    return isTouch ? (
      <Pointer className={`${HAND} outbreak-swipe absolute top-[97%] left-[45%]`} />
    ) : (
      <span className={KEYS} style={BY_THE_GUN}>
        <Key of="left" /> <Key of="right" />
      </span>
    );
  if (action === 'fire' || action === 'aim-left') {
    const Hand = isTouch ? Pointer : MousePointer2;
    return (
      <>
        {device !== 'pad' && (
          <Hand
            className={`${HAND} absolute ${isTouch ? '-translate-x-1/3' : ''}`}
            style={{ left: `${left}%`, top: `${top}%` }}
          />
        )}
        {!isTouch && (
          <span className={KEYS} style={BY_THE_GUN}>
            <Key of={action} /> {action === 'aim-left' && <Key of="aim-right" />}
          </span>
        )}
      </>
    );
  }
  const button = document.querySelector(`button[data-action=${action}]`);
  return (
    button &&
    createPortal(
      <span
        aria-hidden
        className="pointer-events-none absolute inset-0 animate-(--beckon) rounded-xl outline-3 outline-white"
      >
        {isTouch ? (
          <Pointer className="absolute -top-7 left-1/3 size-8 rotate-180 animate-(--tap) fill-night text-white" />
        ) : (
          <span className={`${KEYS} -top-5 left-0`}>
            <Key of={action} />
          </span>
        )}
      </span>,
      button,
    )
  );
}

export function Coach(): ReactElement | null {
  const field = useField();
  const { learnt } = useAtomValue(settingsAtom);
  const {
    name,
    action,
    done,
    left = 0,
    top = 0,
  } = useLive(
    useCallback(
      (state: State): { name?: string; action?: string; done?: string; left?: number; top?: number } => {
        const open = LESSONS.filter(({ id }) => !learnt.includes(keyOf(id)));
        const finished = open.find((lesson) => lesson.isDone(state));
        const isQuiet =
          state.phase !== 'playing' ||
          state.ending !== null ||
          state.tick - state.phaseAt < HANGING_TICKS ||
          state.shots.length > 0;
        const due = finished || isQuiet ? undefined : open.find((lesson) => lesson.actionIn(state));
        if (!due) return { done: finished?.id };
        const isOnField = due.id === 'fire' || due.id === 'aim';
        return {
          name: due.name,
          action: due.actionIn(state) || undefined,
          ...(isOnField && targetOf(state, due.id === 'aim')),
        };
      },
      [learnt],
    ),
  );
  const key = useKeyName(action ?? '');
  useEffect(() => void (done && learn(done)), [done]);
  useEffect(() => field.listen(({ type }) => type === 'switched' && learn('switch')), [field]);
  useEffect(() => announce(name && key && `${name} with ${key}.`), [name, key]);

  if (!action) return null;
  return (
    <div aria-hidden data-cue={action} className="pointer-events-none absolute inset-0 z-20">
      <Cue action={action} left={left} top={top} />
    </div>
  );
}
