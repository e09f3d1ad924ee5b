import type { Brush, Size } from '@/components/stage/sprite';
import type { Point } from '@/game/engine/math';
import type { Body, State } from '@/game/recoil/state';
import type { Seat } from '@/lib/client/seat';

/** The game between two ticks, as seen from over the ship. */
export interface View {
  state: State;
  field: Size;
  /** Ticks, with a fraction. */
  time: number;
  /** Where a body is in the world. */
  at(body: Body): Point;
  /** Takes the world's coordinates, and skips what is out of sight. */
  world: Brush;
  /** Takes the field's. */
  screen: Brush;
}

export function viewOf({ state, blend }: Seat<State>, field: Size, screen: Brush): View {
  const at = ({ x, y, lastX, lastY }: Body): Point => ({
    x: lastX + (x - lastX) * blend,
    y: lastY + (y - lastY) * blend,
  });
  const ship = at(state.ship);
  const draw: Brush['draw'] = (sprite, x, y, size, angle, alpha, tint) => {
    const [dx, dy] = [x - ship.x, y - ship.y];
    if (2 * Math.abs(dx) > field.width + size || 2 * Math.abs(dy) > field.height + size) return;
    screen.draw(sprite, field.width / 2 + dx, field.height / 2 + dy, size, angle, alpha, tint);
  };
  return { state, field, time: state.tick + blend, at, world: { scale: screen.scale, draw }, screen };
}

export const degreesOf = (x: number, y: number): number => (Math.atan2(x, -y) * 180) / Math.PI;
