import dynamic from 'next/dynamic';
import type { ViewOf } from '@/components/shell/view';
import { firstWaveOf, lastWaveOf } from '@/game/outbreak/config';
import { outbreak } from '@/game/outbreak/definition';
import type { State } from '@/game/outbreak/state';
import { Logo } from './art/icons';
import { sheet } from './art/sheet';
import { actionOf, actions, gestures } from './controls/actions';
import { OutbreakControls } from './controls/controls';
import { Help } from './Help';
import { FieldContext } from './hooks';
import { FirstHint } from './hud/FirstHint';
import { ACT_TUNES, tuneOf } from './music';
import { Scene } from './scene/Scene';
import { SettingsForm } from './SettingsForm';
import { describeEvent, soundOf } from './sounds';
import { Summary } from './Summary';
import { tutorial } from './tutorial';

const Hud = dynamic(async () => (await import('./hud/Hud')).Hud, { loading: () => null });

/** With the choice of an upgrade. */
const WAVE_SECONDS = 35;

function describeEnding({ ending, isCured, wave }: State): string {
  if (ending === 'cured') return 'Earth is cured';
  if (isCured) return `Earth is cured, and you fought on to wave ${wave}`;
  if (ending === 'held') return 'The ship is down, and the city holds';
  return ending === 'time' ? 'Time is up' : `Earth fell in wave ${wave}`;
}

export const view: ViewOf<typeof outbreak, OutbreakControls> = {
  game: outbreak,
  FieldContext,
  createControls: (input) => new OutbreakControls(input),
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
  actionOf,
  // The first waves are too sparse to show what the game is.
  previewOf: (config) => (config.firstAct === 1 && config.acts > 1 ? { ...config, firstAct: 2 } : config),
  tune: ACT_TUNES[0],
  tuneOf,
  soundOf,
  describeEvent,
  describeEnding,
  expectedSeconds: (config) => WAVE_SECONDS * (lastWaveOf(config) - firstWaveOf(config) + 1),
};
