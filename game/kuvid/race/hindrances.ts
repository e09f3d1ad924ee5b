import type { State } from '../state';

export function isJammed({ race, tick }: State): boolean {
  return race !== null && tick < race.jammedUntil;
}

export function isDragged({ race, tick }: State): boolean {
  return race !== null && tick < race.draggedUntil;
}
