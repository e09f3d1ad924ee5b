import { createFieldHooks } from '@/components/shell/field-hooks';
import type { Event } from '@/game/outbreak/commands';
import type { State } from '@/game/outbreak/state';
import type { OutbreakControls } from './controls/controls';

export const { FieldContext, useField, useLive, useSnapshot, useEntities, useEvents } = createFieldHooks<
  State,
  Event,
  OutbreakControls
>();
