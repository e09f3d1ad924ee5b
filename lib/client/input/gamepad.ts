import type { Point } from '@/game/engine/math';
import { wakeAudio } from '../audio/mixer';
import { type ActionListener, findAction, PAD_BUTTONS, type PadControl } from './actions';
import { noteDevice } from './device';
import type { Sticks } from './input';
import { workMenu } from './pad-menus';
import { Repeat } from './repeat';

const DEAD_ZONE = 0.3;
/** How far the left stick leans before it counts as a button. */
const PUSH = 0.5;
/** In menus. */
const REPEAT_MS = { first: 380, next: 110 };

const BURST_MS = 700;

interface PadListener extends ActionListener {
  /** Whether gamepads are the game's just now. If not, what it does not want goes to the menus. */
  isPlaying(): boolean;
  lean(player: number, sticks: Sticks): void;
}

let game: PadListener | undefined;

/** Gives the gamepads to a game, until the returned function is called. */
export function listenToPads(listener: PadListener): () => void {
  game = listener;
  return () => void (game = game === listener ? undefined : game);
}

function stickOf([x = 0, y = 0]: readonly number[]): Point | null {
  return Math.hypot(x, y) > DEAD_ZONE ? { x, y } : null;
}

/** The axes that have been seen at rest, of pads with no standard mapping. */
const centred = new Set<string>();

/** On such a pad any axis may be a trigger or a throttle, which rests at one end. Only the first two can be a stick. */
function axesOf({ axes, mapping, index, id }: Gamepad): readonly number[] {
  if (mapping !== '') return axes;
  return axes.slice(0, 2).map((value, axis) => {
    const key = `${index} ${id} ${axis}`;
    if (Math.abs(value) < DEAD_ZONE) centred.add(key);
    return centred.has(key) ? value : 0;
  });
}

function pressedOn({ buttons }: Gamepad, [x = 0, y = 0]: readonly number[]): PadControl[] {
  const pushes = { 'Stick ←': -x, 'Stick →': x, 'Stick ↑': -y, 'Stick ↓': y };
  return [
    ...PAD_BUTTONS.filter((_, index) => buttons[index]?.pressed),
    ...(Object.keys(pushes) as (keyof typeof pushes)[]).filter((way) => pushes[way] > PUSH),
  ];
}

/** Each held control, with its repeat if it works a menu. */
const held = new Map<string, Repeat | null>();
/** The players whose sticks are off centre. A stick at rest is not reported, so that it does not override another pad's. */
const leaning = new Set<number>();

/** Until when a press counts as more of the play that has just ended, and so works no menu. */
let burstUntil = 0;

function press(control: PadControl, player: number, source: string, now: number): void {
  noteDevice('pad');
  wakeAudio();
  const action =
    game && findAction(game, (each) => (each.player ?? player) === player && !!each.pad?.includes(control));
  const isPlaying = game?.isPlaying();
  const isStray = !isPlaying && now < burstUntil;
  burstUntil = isStray || (isPlaying && action?.id !== 'pause') ? now + BURST_MS : 0;
  held.set(source, null);
  if (isStray) return;
  if (action) game?.down(action, source);
  else if (!isPlaying && workMenu(control)) {
    const repeat = new Repeat(REPEAT_MS.first, REPEAT_MS.next);
    repeat.start(now);
    held.set(source, repeat);
  }
}

/** Tells whether any gamepad is left. Players are numbered in the order of the pads that are connected. */
function poll(now: number): boolean {
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  const down = new Set<string>();
  for (const [player, pad] of pads.entries()) {
    const axes = axesOf(pad);
    for (const control of pressedOn(pad, axes)) {
      const source = `pad ${pad.index} ${control}`;
      down.add(source);
      if (!held.has(source)) press(control, player, source, now);
      else if (!game?.isPlaying() && held.get(source)?.take(now)) workMenu(control);
    }
    const sticks = { left: stickOf(axes), right: stickOf(axes.slice(2)) };
    if (sticks.left || sticks.right) leaning.add(player);
    if (leaning.has(player)) game?.lean(player, sticks);
    if (!sticks.left && !sticks.right) leaning.delete(player);
  }
  for (const source of held.keys()) {
    if (down.has(source)) continue;
    held.delete(source);
    game?.up(source);
  }
  for (const player of leaning) {
    if (player < pads.length) continue;
    leaning.delete(player);
    game?.lean(player, { left: null, right: null });
  }
  return pads.length > 0;
}

/** Gamepads have no events but for connecting, so they are read on each frame while there is one. */
export function watchPads(signal: AbortSignal): void {
  let request = 0;
  const start = (): void => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame((now) => poll(now) && !signal.aborted && start());
  };
  window.addEventListener('gamepadconnected', start, { signal });
  start();
}
