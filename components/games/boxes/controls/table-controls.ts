import type { Command } from '@/game/boxes/commands';
import { steer } from '@/game/boxes/cursors';
import type { SeatIndex } from '@/game/boxes/measures';
import type { State } from '@/game/boxes/state';
import type { Point } from '@/game/engine/math';
import type { Input } from '@/lib/client/input/input';
import { BoxesControls, headingOf } from './controls';

/** One seat at an online table. The cursor moves here at once, and the server is told where it has got to. */
export class TableControls extends BoxesControls {
  override readonly online: { seat: SeatIndex; cursor?: Point };
  private told?: Point;

  constructor(input: Input, seat: SeatIndex) {
    super(input);
    this.online = { seat };
  }

  override decide(state: State): Command[] {
    const { seat } = this.online;
    const player = state.players[seat];
    const doing = this.doingOf(player, 0, this.input.takePresses());
    const { x, y } = this.aim ?? this.online.cursor ?? player.cursor;
    const cursor = (this.online.cursor = { x, y });
    this.aim = undefined;
    steer({ cursor, heading: headingOf(doing) });

    const place = { x: Math.round(cursor.x), y: Math.round(cursor.y) };
    const isAt = (point?: Point): boolean => point?.x === place.x && point.y === place.y;
    const purchases = this.shop(state, { ...player, cursor: { ...player.cursor, ...place } }, doing);
    // A purchase does not count on an earlier command having arrived.
    const mustTell =
      purchases.length > 0
        ? !isAt(player.cursor) || !isAt(this.told)
        : !isAt(this.told) && this.aimRepeat.take(state.tick);
    if (mustTell) this.told = place;
    return [
      ...this.orders.splice(0),
      ...(mustTell ? [{ type: 'point', seat, ...place } as const] : []),
      ...purchases,
    ];
  }
}
