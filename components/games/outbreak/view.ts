import type { ViewOf } from '@/components/shell/view';
import { onDemand } from '@/components/ui/on-demand';
import { isLevel } from '@/game/outbreak/config';
import { outbreak } from '@/game/outbreak/definition';
import { firstWaveOf, lastWaveOf } from '@/game/outbreak/course';
import { Logo } from './art/icons';

import { actionOf, actions, gestures } from './controls/actions';
import type { OutbreakControls } from './controls/controls';
import { Coach } from './hud/Coach';
import { Hud } from './hud/Hud';
import { ACT_TUNES, tuneOf } from './music';
import { describeEnding, describeOutcome } from './outcome';
import { preview } from './preview';
import { describeEvent, soundOf } from './sounds';
import { Summary } from './Summary';
import { tutorial } from './tutorial';
import './hud/outbreak.css';

const SettingsForm = onDemand(async () => (await import('./SettingsForm')).SettingsForm);
const Editor = onDemand(async () => (await import('./editor/EditorPage')).EditorPage);
const Help = onDemand(async () => (await import('./Help')).Help);
const CampaignMap = onDemand(async () => (await import('./campaign/CampaignMap')).CampaignMap);

/** With the choice of an upgrade. */
const WAVE_SECONDS = 35;
const LEVEL_SECONDS = 60;

export const view: ViewOf<typeof outbreak, OutbreakControls> = {
  ...preview,
  game: outbreak,
  Logo,
  SettingsForm,
  Editor,
  Hud,
  Coach,
  Help,
  tutorial,
  Summary,
  actions,
  gestures,
  actionOf,
  tune: ACT_TUNES[0],
  tuneOf,
  soundOf,
  describeEvent,
  describeEnding,
  describeOutcome,
  CampaignMap,
  raceNote:
    'The same sky for all, and the best score wins. A chain of hits attacks the player just ahead of you.',
  expectedSeconds: (config) =>
    isLevel(config) ? LEVEL_SECONDS : WAVE_SECONDS * (lastWaveOf(config) - firstWaveOf(config) + 1),
};
