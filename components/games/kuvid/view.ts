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
import { actions as raceActions, sharedActions } from './race/actions';
import { Cure } from './race/parts';
import { RaceHud } from './race/RaceHud';
import { Scene } from './scene/Scene';
import { SettingsForm } from './SettingsForm';
import { describeEvent, soundOf, tune } from './sounds';
import { Summary } from './Summary';
import { tutorial } from './tutorial';

const ENDINGS: Record<Ending, string> = {
  cure: 'The cure is complete',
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
  race: { Hud: RaceHud, Progress: Cure, feat: 'completed the cure', actions: raceActions, sharedActions },
  keptKeys: ['mode', 'rival', 'cure', 'rivalPowerups'],
  tune,
  soundOf,
  describeEvent,
  createPilot,
  actionOf,
  describeEnding: ({ ending }: State) => ENDINGS[ending ?? 'time'],
  expectedSeconds,
};
