import { objectionToBuying } from '@/game/boxes/buying';
import type { Command } from '@/game/boxes/commands';
import { KINDS } from '@/game/boxes/kinds';
import { findRoom } from '@/game/boxes/placing';
import type { Player, State } from '@/game/boxes/state';
import { humansOf, loneHuman } from '@/game/boxes/statistics';
import type { Input } from '@/lib/client/input/input';
import type { Pilot } from '@/lib/client/seat';
import { currentBearing } from '../scene/bearing';
import { keyAction, padAction, type Verb } from './actions';
import { handOf } from './hand';

/** Ticks from a press to its second box, and between those that follow. */
const REPEAT = { first: 15, next: 6 };
/** A finger is recorded 20 times a second at most. */
const AIM_TICKS = 3;

export function createPilot(input: Input): Pilot<State, Command> {
  const hand = handOf(input);
  const repeatAt = [0, 0, 0, 0];
  let [now, aimAt] = [0, 0];
  let presses: string[] = [];

  const idsOf = ({ seat }: Player, pad: number, verb: Verb): string[] => [
    keyAction(seat, verb),
    padAction(pad, verb),
  ];
  const heldOf = <Some extends Verb>(
    player: Player,
    pad: number,
    verbs: readonly Some[],
  ): Some | undefined => {
    const id = input.newestHeld(...verbs.flatMap((verb) => idsOf(player, pad, verb)));
    return id === undefined ? undefined : verbs.find((verb) => idsOf(player, pad, verb).includes(id));
  };
  const pressedOf = <Some extends Verb>(player: Player, pad: number, verbs: readonly Some[]): Some[] =>
    presses.flatMap((id) => verbs.filter((verb) => idsOf(player, pad, verb).includes(id)));

  function steer(player: Player, pad: number): Command[] {
    const axis = (less: Verb, more: Verb): number => {
      // A tap that is over within a tick still moves.
      const way = heldOf(player, pad, [less, more]) ?? pressedOf(player, pad, [less, more]).at(-1);
      return way === undefined ? 0 : way === less ? -1 : 1;
    };
    const { x, y } = currentBearing().turn({ x: axis('left', 'right'), y: axis('up', 'down') });
    const { seat, heading } = player;
    return x === heading.x && y === heading.y ? [] : [{ type: 'steer', seat, x, y } as Command];
  }

  function shop(state: State, player: Player, pad: number): Command[] {
    const { seat, cursor } = player;
    const pressed = pressedOf(player, pad, KINDS);
    if (pressed.length > 0) {
      repeatAt[seat] = now + REPEAT.first;
      return pressed.map((kind) => ({ type: 'buy', seat, kind }));
    }
    const kind = heldOf(player, pad, KINDS);
    if (!kind || now < (repeatAt[seat] ?? 0)) return [];
    repeatAt[seat] = now + REPEAT.next;
    // A held key waits in silence for money or room.
    return objectionToBuying(state, player, kind) || !findRoom(state, kind, cursor)
      ? []
      : [{ type: 'buy', seat, kind }];
  }

  function point(state: State): Command[] {
    const [{ aim }, player] = [hand, loneHuman(state)];
    if (!aim || !player || now < aimAt) return [];
    hand.aim = undefined;
    aimAt = now + AIM_TICKS;
    return [{ type: 'point', seat: player.seat, ...aim }];
  }

  return (state) => {
    now++;
    presses = input.takePresses();
    const isSwitched = presses.filter((id) => id === 'run').length % 2 === 1;
    return [
      ...hand.orders.splice(0),
      ...(isSwitched ? [{ type: 'run', running: !state.running } as const] : []),
      ...point(state),
      ...humansOf(state).flatMap((player, pad) => [...steer(player, pad), ...shop(state, player, pad)]),
    ];
  };
}
