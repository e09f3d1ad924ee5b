import type { PreviewOf } from '@/components/shell/view';
import { rules } from '@/game/outbreak/rules';
import { sheet } from './art/sheet';
import { OutbreakControls } from './controls/controls';
import { FieldContext } from './hooks';
import { Scene } from './scene/Scene';

export const preview: PreviewOf<typeof rules, OutbreakControls> = {
  game: rules,
  FieldContext,
  createControls: (input) => new OutbreakControls(input),
  sheet,
  Scene,
};
