import type { Brush, Size } from '@/components/stage/sprite-art';
import type { Point } from '@/game/engine/math';
import type { Body, State } from '@/game/recoil/state';
import type { Field } from '@/lib/client/match/field';

/** The game between two ticks, as seen from over the ship. */
export interface View {
  state: State;
  bounds: Size;
  /** Ticks, with a fraction. */
  time: number;
  /** Where a body is in the world. */
  at(body: Body): Point;
  /** Takes the world's coordinates, and skips what is out of sight. */
  world: Brush;
  /** Takes the field's. */
  screen: Brush;
}

export function viewOf(
  { state, blend }: Pick<Field<State>, 'state' | 'blend'>,
  bounds: Size,
  screen: Brush,
): View {
  const at = ({ x, y, lastX, lastY }: Body): Point => ({
    x: lastX + (x - lastX) * blend,
    y: lastY + (y - lastY) * blend,
  });
  const ship = at(state.ship);
  const draw: Brush['draw'] = (sprite, x, y, size, angle, alpha, tint) => {
    const dx = x - ship.x;
    const dy = y - ship.y;
    if (2 * Math.abs(dx) > bounds.width + size || 2 * Math.abs(dy) > bounds.height + size) return;
    screen.draw(sprite, bounds.width / 2 + dx, bounds.height / 2 + dy, size, angle, alpha, tint);
  };
  return { state, bounds, time: state.tick + blend, at, world: { scale: screen.scale, draw }, screen };
}

export const degreesOf = (x: number, y: number): number => (Math.atan2(x, -y) * 180) / Math.PI;
