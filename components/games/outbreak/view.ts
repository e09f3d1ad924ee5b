import type { ViewOf } from '@/components/shell/view';
import { onDemand } from '@/components/ui/on-demand';
import { HITS_FOR_ATTACK } from '@/game/outbreak/attacks';
import { levelOf, LEVELS_IN_CHAPTER } from '@/game/outbreak/campaign/levels';
import { firstWaveOf, lastWaveOf } from '@/game/outbreak/config';
import { outbreak } from '@/game/outbreak/definition';
import type { State } from '@/game/outbreak/state';
import { Logo } from './art/icons';
import { sheet } from './art/sheet';
import { CHAPTERS } from './campaign/chapters';
import { actionOf, actions, gestures } from './controls/actions';
import { OutbreakControls } from './controls/controls';
import { FieldContext } from './hooks';
import { FirstHint } from './hud/FirstHint';
import { Hud } from './hud/Hud';
import { ACT_TUNES, tuneOf } from './music';
import { Scene } from './scene/Scene';
import { describeEvent, soundOf } from './sounds';
import { Summary } from './Summary';
import { tutorial } from './tutorial';
import './hud/outbreak.css';

const SettingsForm = onDemand(async () => (await import('./SettingsForm')).SettingsForm);
const Help = onDemand(async () => (await import('./Help')).Help);
const CampaignMap = onDemand(async () => (await import('./campaign/CampaignMap')).CampaignMap);

/** With the choice of an upgrade. */
const WAVE_SECONDS = 35;
const LEVEL_SECONDS = 60;

function describeEnding({ config, wave }: State): string {
  return levelOf(config)?.name ?? `Wave ${wave}`;
}

function describeOutcome({ config, ending, isCured }: State): string {
  if (config.level > 0)
    return ending === 'won'
      ? (CHAPTERS[config.level / LEVELS_IN_CHAPTER - 1]?.closing ?? 'The cure spreads')
      : 'Goal missed';
  if (isCured) return 'Earth is cured';
  if (ending === 'held') return 'The ship is down, and the city holds';
  return ending === 'time' ? 'Time is up' : 'Earth has fallen';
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
  previewOf: (config) =>
    config.level === 0 && config.firstAct === 1 && config.acts > 1 ? { ...config, firstAct: 2 } : config,
  tune: ACT_TUNES[0],
  tuneOf,
  soundOf,
  describeEvent,
  describeEnding,
  describeOutcome,
  CampaignMap,
  raceNote: `The same sky for all, and the best score wins. Every ${HITS_FOR_ATTACK} hits in a row attack the player just ahead of you.`,
  expectedSeconds: (config) =>
    config.level > 0 ? LEVEL_SECONDS : WAVE_SECONDS * (lastWaveOf(config) - firstWaveOf(config) + 1),
};
