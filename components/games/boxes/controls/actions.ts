import { type Kind, KINDS, TRAITS } from '@/game/boxes/kinds';
import { COLOURS, SEAT_NAMES, type SeatIndex, SEATS } from '@/game/boxes/measures';
import { type Action, isMenuAction, MENU_ACTIONS, type PadControl } from '@/lib/client/input/actions';
import type { Device } from '@/lib/client/input/device';

export const WAYS = ['up', 'left', 'down', 'right'] as const;
export type Verb = (typeof WAYS)[number] | Kind;
const VERBS = [...WAYS, ...KINDS];

// prettier-ignore
const KEYS: Record<Verb, Record<SeatIndex, string>> = {
  up: ['KeyW', 'KeyI', 'KeyT', 'ArrowUp'],
  left: ['KeyA', 'KeyJ', 'KeyF', 'ArrowLeft'],
  down: ['KeyS', 'KeyK', 'KeyG', 'ArrowDown'],
  right: ['KeyD', 'KeyL', 'KeyH', 'ArrowRight'],
  regular: ['KeyZ', 'KeyB', 'KeyX', 'Slash'],
  armored: ['KeyE', 'KeyN', 'KeyC', 'Period'],
  ranged: ['KeyR', 'KeyM', 'KeyV', 'Comma'],
  wall: ['KeyQ', 'KeyO', 'KeyY', 'Semicolon'],
};

const PAD: Record<Verb, PadControl[]> = {
  up: ['Pad ↑', 'Stick ↑'],
  left: ['Pad ←', 'Stick ←'],
  down: ['Pad ↓', 'Stick ↓'],
  right: ['Pad →', 'Stick →'],
  regular: ['A'],
  armored: ['B'],
  ranged: ['X'],
  wall: ['Y'],
};

/** Keys belong to a seat, whereas the first gamepad goes to the first human, whatever their seat. */
export const keyAction = (seat: SeatIndex, verb: Verb): string => `${COLOURS[seat]}-${verb}`;
export const padAction = (pad: number, verb: Verb): string => `pad${pad}-${verb}`;

const nameOf = (verb: Verb): string => (verb in TRAITS ? TRAITS[verb as Kind].name : verb);

/** P is the battle's own switch. The menu's usual letters belong to players, who may still be pressing them. */
const MENU_KEYS: Record<string, string[]> = {
  pause: ['Escape'],
  resume: ['KeyP'],
  save: ['Digit1'],
  load: ['Digit2'],
};

export const actions: readonly Action[] = [
  ...SEATS.flatMap((seat) =>
    VERBS.flatMap((verb) => [
      { id: keyAction(seat, verb), label: `${SEAT_NAMES[seat]}: ${nameOf(verb)}`, keys: [KEYS[verb][seat]] },
      { id: padAction(seat, verb), label: nameOf(verb), keys: [], pad: PAD[verb], player: seat },
    ]),
  ),
  { id: 'run', label: 'Start or stop', keys: ['KeyP'], pad: ['RB'] },
  { id: 'reset', label: 'Reset (hold)', keys: ['Space'], pad: ['Back'] },
  ...MENU_ACTIONS.map((action) => ({ ...action, keys: MENU_KEYS[action.id] ?? action.keys })),
];

const MOUSE = 'Drag to draw a block, right-drag for a slow patch, and click either to delete it.';

export const gestures: Record<Device, string[]> = {
  keys: ['Hold a key to keep buying.', MOUSE, 'Playing alone, click the mat to put your cursor there.'],
  pad: ['The first gamepad is the first human’s, the second the next one’s, and so on.', MOUSE],
  touch: [
    'Touch the mat to put your cursor there, and hold a box’s button to keep buying.',
    'The tool button makes a drag draw a block or a slow patch instead. A tap then deletes one.',
  ],
};

/** At an online table everyone has the first seat's keys, and the arrows too. No one can stop the battle. */
export const tableActions: readonly Action[] = [
  ...VERBS.flatMap((verb) => {
    const isWay = WAYS.some((way) => way === verb);
    const label = isWay ? `Cursor ${verb}` : `Buy ${nameOf(verb)}`;
    return [
      { id: keyAction(0, verb), label, keys: isWay ? [KEYS[verb][0], KEYS[verb][3]] : [KEYS[verb][0]] },
      { id: padAction(0, verb), label, keys: [], pad: PAD[verb] },
    ];
  }),
  ...actions.filter(isMenuAction),
];

export const tableGestures: Record<Device, string[]> = {
  keys: ['Hold a key to keep buying. Click the mat to put your cursor there.', MOUSE],
  pad: ['Hold a button to keep buying.'],
  touch: gestures.touch,
};
