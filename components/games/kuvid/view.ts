import type { GameView } from '@/components/shell/view';
import { kuvid } from '@/game/kuvid/definition';
import { expectedSeconds } from '@/game/kuvid/sky';
import type { Ending, State } from '@/game/kuvid/state';
import { Logo } from './art/Logo';
import { sheet } from './art/sheet';
import { actionOf, actions, gestures } from './controls/actions';
import { createPilot } from './controls/pilot';
import { Help } from './Help';
import { FirstHint } from './hud/FirstHint';
import { Hud } from './hud/Hud';
import { Scene } from './scene/Scene';
import { SettingsForm } from './SettingsForm';
import { describeEvent, soundOf, tune } from './sounds';
import { Summary } from './Summary';
import { tutorial } from './tutorial';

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
  FirstHint,
  Help,
  tutorial,
  Summary,
  actions,
  gestures,
  tune,
  soundOf,
  describeEvent,
  createPilot,
  actionOf,
  describeEnding: ({ ending }: State) => ENDINGS[ending ?? 'time'],
  expectedSeconds,
};
