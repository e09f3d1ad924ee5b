import type { State } from '../state';

/** The rival powerups. */
export const ATTACKS = ['jam', 'drag', 'meteor'] as const;
export type Attack = (typeof ATTACKS)[number];

export const JAM_SECONDS = 3;
export const DRAG_SECONDS = 6;

export function isJammed({ race, tick }: State): boolean {
  return race !== null && tick < race.jammedUntil;
}

export function isDragged({ race, tick }: State): boolean {
  return race !== null && tick < race.draggedUntil;
}
