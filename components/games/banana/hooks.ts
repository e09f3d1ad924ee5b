import { createFieldHooks } from '@/components/shell/field-hooks';
import type { Event } from '@/game/banana/commands';
import type { State } from '@/game/banana/state';
import type { BananaControls } from './controls/controls';

export const { FieldContext, useField, useLive, useSnapshot, useEvents } = createFieldHooks<
  State,
  Event,
  BananaControls
>();
