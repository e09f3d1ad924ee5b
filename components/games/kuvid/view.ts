import type { GameView } from '@/components/shell/view';
import { kuvid } from '@/game/kuvid/definition';
import { expectedSeconds } from '@/game/kuvid/sky';
import type { Ending, State } from '@/game/kuvid/state';
import { Logo } from './art/Logo';
import { sheet } from './art/sheet';
import { actionOf, actions } from './controls/actions';
import { createPilot } from './controls/pilot';
import { Hud } from './hud/Hud';
import { Scene } from './scene/Scene';
import { SettingsForm } from './SettingsForm';
import { Summary } from './Summary';

const ENDINGS: Record<Ending, string> = {
  time: 'Time is up',
  health: 'The shooter is destroyed',
  molecules: 'The last molecule has fallen',
  atoms: 'Out of atoms',
};

export const view: GameView = {
  game: kuvid,
  sheet,
  Logo,
  SettingsForm,
  Scene,
  Hud,
  Summary,
  actions,
  createPilot,
  actionOf,
  describeEnding: ({ ending }: State) => ENDINGS[ending ?? 'time'],
  expectedSeconds,
};
