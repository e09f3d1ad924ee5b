import { createFieldHooks } from '@/components/shell/field-hooks';
import type { Event } from '@/game/kuvid/commands';
import type { State } from '@/game/kuvid/state';
import type { KuvidControls } from './controls/controls';

export const { FieldContext, useField, useLive, useEntities, useEvents } = createFieldHooks<
  State,
  Event,
  KuvidControls
>();
