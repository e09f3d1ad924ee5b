import type { Brush, Size } from '@/components/stage/sprite-art';
import { clamp, type Point } from '@/game/engine/math';
import type { Body, State } from '@/game/recoil/state';
import type { Field } from '@/lib/client/match/field';

/** The game between two ticks, as the camera sees it. */
export interface View {
  state: State;
  bounds: Size;
  /** The place in the world that is in the middle of the picture. */
  camera: Point;
  /** Ticks, with a fraction. */
  time: number;
  /** Where a body is in the world. */
  at(body: Body): Point;
  /** Takes the world's coordinates, and skips what is out of sight. */
  world: Brush;
  /** Takes the field's. */
  screen: Brush;
}

/** Enough to show the wall, and a ship that lies against it. */
const OVERHANG = 30;

/** Over the ship, but never so near a wall that the picture leaves the world. */
export function cameraOver(ship: Point, world: Size, bounds: Size): Point {
  const along = (place: number, size: number, seen: number): number => {
    const margin = Math.min(size / 2, seen / 2 - OVERHANG);
    return clamp(place, margin, size - margin);
  };
  return { x: along(ship.x, world.width, bounds.width), y: along(ship.y, world.height, bounds.height) };
}

/** Where a place in the world is in the picture. */
export function onScreen({ ship, world }: State, bounds: Size, { x, y }: Point): Point {
  const camera = cameraOver(ship, world, bounds);
  return { x: x - camera.x + bounds.width / 2, y: y - camera.y + bounds.height / 2 };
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
  const camera = cameraOver(at(state.ship), state.world, bounds);
  const draw: Brush['draw'] = (sprite, x, y, size, angle, alpha, tint) => {
    const dx = x - camera.x;
    const dy = y - camera.y;
    if (2 * Math.abs(dx) > bounds.width + size || 2 * Math.abs(dy) > bounds.height + size) return;
    screen.draw(sprite, bounds.width / 2 + dx, bounds.height / 2 + dy, size, angle, alpha, tint);
  };
  return {
    state,
    bounds,
    camera,
    time: state.tick + blend,
    at,
    world: { scale: screen.scale, draw },
    screen,
  };
}

export const degreesOf = (x: number, y: number): number => (Math.atan2(x, -y) * 180) / Math.PI;
