import type { ReactElement } from 'react';
import { Key } from '@/components/shell/KeyHint';
import type { Lesson, Tutorial } from '@/components/shell/tutorial/lesson';
import { homeOf, layBases } from '@/game/boxes/bases';
import { addBox } from '@/game/boxes/buying';
import type { Event } from '@/game/boxes/commands';
import { ticksLeft } from '@/game/boxes/ending';
import { type Kind, KINDS, TRAITS } from '@/game/boxes/kinds';
import { FIELD } from '@/game/boxes/measures';
import { findRoom } from '@/game/boxes/placing';
import { SALARY_TICKS, STARTING_MONEY } from '@/game/boxes/salary';
import type { State } from '@/game/boxes/state';
import { recordOf } from '@/game/engine/lists';
import { distance } from '@/game/engine/math';
import type { Device } from '@/lib/client/input/device';
import { keyAction, WAYS } from './controls/actions';
import { useOwnAction } from './controls/KeyTable';

const [PUPIL, FOE] = [0, 1] as const;

function Hold({ kind, device }: { kind: Kind; device: Device }): ReactElement {
  const actionOf = useOwnAction();
  return <>Hold {device === 'touch' ? TRAITS[kind].name : <Key of={actionOf(PUPIL, kind)} />}</>;
}

function Steering({ device }: { device: Device }): ReactElement | string {
  if (device !== 'keys')
    return `${device === 'pad' ? 'Lean the left stick' : 'Touch the mat'} to bring your red cursor toward the middle.`;
  return (
    <>
      Bring your red cursor toward the middle with{' '}
      <span className="space-x-0.5">
        {WAYS.map((way) => (
          <Key key={way} of={keyAction(PUPIL, way)} />
        ))}
      </span>
      .
    </>
  );
}

/** Tops Yellow's army up, on the far side of the field from the pupil's cursor. */
function keepFoes(state: State, kind: Kind, count: number): void {
  const { x, y } = state.players[PUPIL].cursor;
  const place =
    state.players[FOE].counts[kind] < count &&
    findRoom(state, kind, { x: x + (x < FIELD.width / 2 ? 380 : -380), y });
  if (place) addBox(state, FOE, kind, place);
}

/** An empty field, and money to begin the lesson with. */
function startAfresh(state: State): void {
  state.players[PUPIL].money = STARTING_MONEY;
  Object.assign(state, { boxes: [], shots: [] });
  for (const player of state.players) player.counts = recordOf(KINDS, () => 0);
}

const lessons: Lesson<State, Event>[] = [
  {
    title: 'Move your cursor',
    Text: Steering,
    begin: (state) => void (state.bases = []),
    isDone: ({ players }) => distance(players[PUPIL].cursor, homeOf(PUPIL)) > 180,
  },
  {
    title: 'Buy an army',
    Text: ({ device }) => (
      <>
        <Hold kind="regular" device={device} /> to buy six Regular boxes at your cursor.
      </>
    ),
    highlight: [keyAction(PUPIL, 'regular')],
    isDone: ({ players }) => players[PUPIL].counts.regular >= 6,
  },
  {
    title: 'Start the battle',
    Text: ({ device }) => (
      <>
        {device === 'touch' ? (
          'Tap the swords'
        ) : (
          <>
            Press <Key of="run" />
          </>
        )}
        . Boxes fight on their own, and Regular runs down Ranged.
      </>
    ),
    highlight: ['run'],
    begin: (state) => void (state.running = false),
    beforeTick: (state) => keepFoes(state, 'ranged', 2),
    isDone: ({ players }) => players[PUPIL].kills >= 2,
  },
  {
    title: 'Buy the counter',
    Text: ({ device }) => (
      <>
        Armored shrugs off Regular, but is slow. <Hold kind="ranged" device={device} /> to shoot it down with
        Ranged boxes.
      </>
    ),
    highlight: [keyAction(PUPIL, 'ranged')],
    begin: startAfresh,
    beforeTick: (state) => keepFoes(state, 'armored', 2),
    isDone: ({ players }, events) =>
      players[PUPIL].counts.ranged > 0 &&
      events.some((event) => event.type === 'killed' && event.by === PUPIL),
  },
  {
    title: 'Take a base',
    Text: () => 'Each base adds to your salary. Put your cursor on a grey one, and buy any box there.',
    begin(state) {
      startAfresh(state);
      state.bases = layBases(state.config);
    },
    isDone: ({ bases }) => bases.some(({ seat }) => seat === PUPIL),
  },
];

export const tutorial: Tutorial<State, Event> = {
  changes: { mode: 'standard', bases: 5, purple: 'empty', blue: 'empty', killLimitOn: false },
  beforeTick(state) {
    const [pupil, foe] = state.players;
    // Yellow stays in the match, but has only what the lessons give it.
    Object.assign(foe, { control: 'empty', money: 0 });
    if (!state.running) pupil.money = Math.max(pupil.money, TRAITS.armored.cost);
    if (ticksLeft(state) < SALARY_TICKS) state.tick = state.clock = 0;
  },
  lessons,
  farewell:
    'Armored beats Regular, Regular beats Ranged, and Ranged beats Armored. You can also draw blocks and slow patches on the mat, and seat three friends in building mode.',
};
