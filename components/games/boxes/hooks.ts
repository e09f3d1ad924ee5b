import { createFieldHooks } from '@/components/shell/field-hooks';
import type { Event } from '@/game/boxes/commands';
import type { State } from '@/game/boxes/state';
import type { BoxesControls } from './controls/controls';

export const { FieldContext, useField, useLive, useSnapshot, useEvents } = createFieldHooks<
  State,
  Event,
  BoxesControls
>();
