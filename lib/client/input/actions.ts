/** A gamepad's buttons, in the order of the standard layout. */
// prettier-ignore
export const PAD_BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', 'Pad ↑', 'Pad ↓', 'Pad ←', 'Pad →',
] as const;

/** A button, or the left stick pushed one way. */
export type PadControl = (typeof PAD_BUTTONS)[number] | `Stick ${'↑' | '↓' | '←' | '→'}`;

/** Something that a player can do, by key, by gamepad or with a button on screen. */
export interface Action {
  id: string;
  label: string;
  /** Key positions, as `KeyboardEvent.code` names them. The first is shown in hints. */
  keys: readonly string[];
  pad?: readonly PadControl[];
  /** Where several play at one keyboard: whose it is, from 0. Only that player's gamepad works it. */
  player?: number;
}

/** The shell's own actions. A game may give them other keys, or leave out all but the first. */
export const MENU_ACTIONS: readonly Action[] = [
  { id: 'pause', label: 'Pause', keys: ['KeyP', 'Escape'], pad: ['Start'] },
  { id: 'resume', label: 'Resume', keys: ['KeyR'], pad: ['Start'] },
  { id: 'save', label: 'Save (paused)', keys: ['KeyS'] },
  { id: 'load', label: 'Load (paused)', keys: ['KeyL'] },
];

export function isMenuAction({ id }: Action): boolean {
  return MENU_ACTIONS.some((each) => each.id === id);
}

/** These work in the pause menu only, so they may share a key with an action of the game. */
export function isForPause(action: Action): boolean {
  return action.id !== 'pause' && isMenuAction(action);
}

/** The name under which an action's rebound key is stored. */
export function bindingOf({ id, player }: Action): string {
  return player === undefined ? id : `${id}@${player}`;
}

/** Keys that menus and the browser need, so that no binding can lock a player out. */
export function isReserved(code: string): boolean {
  return /^(|Unidentified|Escape|Tab|(Numpad)?Enter|CapsLock|F\d+|(Control|Alt|Meta)(Left|Right))$/.test(
    code,
  );
}

/** A rebound key takes the place of an action's keys, except that Escape always pauses. */
export function withBindings(actions: readonly Action[], bindings: Record<string, string> = {}): Action[] {
  return actions.map((action) => {
    const key = bindings[bindingOf(action)];
    return key ? { ...action, keys: [key, ...action.keys.filter(isReserved)] } : action;
  });
}

/** Another action that answers to one of this one's keys at the same time. */
export function clashOf(action: Action, actions: readonly Action[]): Action | undefined {
  return actions.find(
    (other) =>
      other !== action &&
      isForPause(other) === isForPause(action) &&
      other.keys.some((key) => action.keys.includes(key)),
  );
}

export interface ActionListener {
  actions: readonly Action[];
  /** Whether the game takes this action just now. If not, menus and the browser keep the key. */
  wants(action: Action): boolean;
  /** `source` names the key or button, until `up`. */
  down(action: Action, source: string): void;
  up(source: string): void;
}

/** The action that a key or button stands for just now. */
export function findAction(
  listener: ActionListener,
  matches: (action: Action) => boolean,
): Action | undefined {
  const wanted = listener.actions.filter((action) => matches(action) && listener.wants(action));
  return wanted.find((action) => !isForPause(action)) ?? wanted[0];
}
