import { objectionToBuying } from '@/game/boxes/buying';
import type { Command } from '@/game/boxes/commands';
import { KINDS } from '@/game/boxes/kinds';
import { type SeatIndex, SEATS } from '@/game/boxes/measures';
import { findRoom } from '@/game/boxes/placing';
import type { Player, State } from '@/game/boxes/state';
import { humansOf, loneHuman } from '@/game/boxes/statistics';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Point } from '@/game/engine/math';
import type { Controls } from '@/lib/client/input/controls';
import type { Input } from '@/lib/client/input/input';
import { Repeat } from '@/lib/client/input/repeat';
import { currentOrientation } from '../scene/orientation';
import { keyAction, padAction, type Verb } from './actions';

const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;

/** A lone player's battle against computers starts by itself, unless they begin to lay out the field. Gives the ticks left. */
export function countdownOf(state: State): number | undefined {
  const { tick, clock, strokes, running, players } = state;
  const isDue = !running && clock === 0 && strokes === 0 && tick <= COUNTDOWN_TICKS;
  const hasRivals = loneHuman(state) && players.some(({ control }) => control === 'computer');
  return isDue && hasRivals ? COUNTDOWN_TICKS - tick : undefined;
}

/** What one person does, by their own keys or their own gamepad. */
export interface Doing {
  held<Some extends Verb>(verbs: readonly Some[]): Some | undefined;
  pressed<Some extends Verb>(verbs: readonly Some[]): Some[];
}

/** The way that the keys point: each axis is −1, 0 or 1. */
export function headingOf(doing: Doing): Point {
  const axis = (less: Verb, more: Verb): number => {
    // A tap that is over within a tick still moves.
    const way = doing.held([less, more]) ?? doing.pressed([less, more]).at(-1);
    return way === undefined ? 0 : way === less ? -1 : 1;
  };
  return currentOrientation().turnWayBack({ x: axis('left', 'right'), y: axis('up', 'down') });
}

function steer({ seat, heading }: Player, doing: Doing): Command[] {
  const { x, y } = headingOf(doing);
  return x === heading.x && y === heading.y ? [] : [{ type: 'steer', seat, x, y } as Command];
}

/** Everyone at one keyboard shares these. */
export class BoxesControls implements Controls<State, Command> {
  /** Obstacles drawn and deleted since the last tick. */
  readonly orders: Command[] = [];
  /** Where a lone player wants their cursor. */
  protected aim?: Point;
  /** A finger is recorded 20 times a second at most. */
  protected readonly aimRepeat = new Repeat(3);
  /** In the last tick. One such is played before waiting, so that the HUD sees a key's release. */
  private wasIdle = false;
  private readonly buyRepeats = SEATS.map(() => new Repeat(15, 6));

  /** At an online table: the player's seat, and their cursor as it will be once the server has heard. */
  readonly online?: { seat: SeatIndex; cursor?: Point };

  constructor(readonly input: Input) {}

  /** Those who play at this device. */
  playersOf(state: State): Player[] {
    return this.online ? [state.players[this.online.seat]] : humansOf(state);
  }

  /** The seat whose keys a player uses. Online, everyone has the first seat's. */
  keysOf(seat: SeatIndex): SeatIndex {
    return this.online ? 0 : seat;
  }

  aimAt(place: Point): void {
    this.aim = place;
  }

  protected doingOf({ seat }: Player, pad: number, presses: string[]): Doing {
    const idsOf = (verb: Verb): string[] => [keyAction(this.keysOf(seat), verb), padAction(pad, verb)];
    return {
      held: (verbs) => {
        const id = this.input.newestHeld(...verbs.flatMap(idsOf)) ?? '';
        return verbs.find((verb) => idsOf(verb).includes(id));
      },
      pressed: (verbs) => presses.flatMap((id) => verbs.filter((verb) => idsOf(verb).includes(id))),
    };
  }

  protected shop(state: State, player: Player, doing: Doing): Command[] {
    const { seat, cursor } = player;
    const repeat = this.buyRepeats[seat];
    const pressed = doing.pressed(KINDS);
    if (pressed.length > 0) {
      repeat?.start(state.tick);
      return pressed.map((kind) => ({ type: 'buy', seat, kind }));
    }
    const kind = doing.held(KINDS);
    if (!kind || !repeat?.take(state.tick)) return [];
    // A held key sends nothing while there is no money or room, so that it is not refused over and over.
    return objectionToBuying(state, player, kind) || !findRoom(state, kind, cursor)
      ? []
      : [{ type: 'buy', seat, kind }];
  }

  private point(state: State): Command[] {
    const { aim } = this;
    const player = loneHuman(state);
    if (!aim || !player || !this.aimRepeat.take(state.tick)) return [];
    this.aim = undefined;
    return [{ type: 'point', seat: player.seat, ...aim }];
  }

  isWaiting(state: State): boolean {
    const { running, rules, players } = state;
    if (countdownOf(state) !== undefined) return false;
    const isStill = players.every(
      ({ heading, cursor }) =>
        !heading.x && !heading.y && cursor.x === cursor.lastX && cursor.y === cursor.lastY,
    );
    const isIdle = this.wasIdle && this.input.isIdle && !this.aim && this.orders.length === 0;
    return rules.hasBattleClock && !running && isStill && isIdle;
  }

  decide(state: State): Command[] {
    this.wasIdle = this.input.isIdle;
    const presses = this.input.takePresses();
    const isSwitched = presses.filter((id) => id === 'run').length % 2 === 1 || countdownOf(state) === 0;
    return [
      ...this.orders.splice(0),
      ...(isSwitched ? [{ type: 'run', running: !state.running } as const] : []),
      ...this.point(state),
      ...humansOf(state).flatMap((player, pad) => {
        const doing = this.doingOf(player, pad, presses);
        return [...steer(player, doing), ...this.shop(state, player, doing)];
      }),
    ];
  }
}
