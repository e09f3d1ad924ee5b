import { ELEMENTS, nameOf, SHIELDS } from '@/game/elements/elements';
import { ATTACKS } from '@/game/kuvid/race/kinds';
import { type Action, isMenuAction, MENU_ACTIONS } from '@/lib/client/input/actions';
import { actions as solo } from '../controls/actions';

export const actions: readonly Action[] = [
  ...solo,
  ...ATTACKS.map((attack, index) => ({
    id: `send-${attack}`,
    label: `Send ${nameOf(attack)}`,
    keys: [`Key${'QWE'[index]}`],
  })),
  { id: 'send', label: 'Send an attack', keys: [], pad: ['LT'] },
];

const ORDER = [
  'left',
  'right',
  'aim-left',
  'aim-right',
  'fire',
  'switch',
  'blender',
  ...SHIELDS.map((shield) => `shield-${shield}`),
  ...ELEMENTS.map((element) => `powerup-${element}`),
  ...ATTACKS.map((attack) => `send-${attack}`),
];

/** The left of the keyboard, and the right. */
const HALVES = [
  'KeyA KeyD KeyQ KeyE KeyW KeyS KeyF Digit1 Digit2 Digit3 Digit4 KeyZ KeyX KeyC KeyV KeyR KeyT KeyG',
  'ArrowLeft ArrowRight Comma Period ArrowUp ArrowDown Slash Digit7 Digit8 Digit9 Digit0 KeyJ KeyK KeyL Semicolon KeyU KeyI KeyO',
].map((keys) => keys.split(' '));

export const sharedActions: readonly Action[] = [
  ...HALVES.flatMap((keys, player) =>
    actions
      .filter((action) => !isMenuAction(action))
      .map((action) => {
        const key = keys[ORDER.indexOf(action.id)];
        return { ...action, player, label: `P${player + 1} ${action.label}`, keys: key ? [key] : [] };
      }),
  ),
  ...MENU_ACTIONS,
];
