import { createFieldHooks } from '@/components/shell/field-hooks';
import type { Event } from '@/game/island/commands';
import type { State } from '@/game/island/state';
import type { IslandControls } from './controls/controls';

export const { FieldContext, useField, useLive, useSnapshot, useEvents } = createFieldHooks<
  State,
  Event,
  IslandControls
>();

/** The seat of whoever is looking. */
export function useSeat(): number {
  return useField().controls.seat;
}
