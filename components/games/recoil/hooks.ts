import { createFieldHooks } from '@/components/shell/field-hooks';
import type { Event } from '@/game/recoil/commands';
import type { State } from '@/game/recoil/state';
import type { RecoilControls } from './controls';

export const { FieldContext, useField, useLive, useEvents } = createFieldHooks<
  State,
  Event,
  RecoilControls
>();
