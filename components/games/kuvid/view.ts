import type { ViewOf } from '@/components/shell/view';
import { onDemand } from '@/components/ui/on-demand';
import { kuvid } from '@/game/kuvid/definition';
import { expectedSeconds } from '@/game/kuvid/sky';
import type { Ending } from '@/game/kuvid/state';
import { Logo } from './art/Logo';
import { sheet } from './art/sheet';
import { actionOf, actions, gestures } from './controls/actions';
import { KuvidControls } from './controls/controls';
import { FieldContext } from './hooks';
import { FirstHint } from './hud/FirstHint';
import { Hud } from './hud/Hud';
import { actions as raceActions, sharedActions } from './race/actions';
import { Cure } from './race/Cure';
import { Scene } from './scene/Scene';
import { moreSettings, SettingsForm } from './SettingsForm';
import { describeEvent, soundOf, tune } from './sounds';
import { describeOutcome, Summary } from './Summary';
import { tutorial } from './tutorial';
import './hud/hud.css';
import './race/race.css';

const Help = onDemand(async () => (await import('./Help')).Help);
const RaceHud = onDemand(async () => (await import('./race/RaceHud')).RaceHud);

const ENDINGS: Record<Ending, string> = {
  cure: 'The cure is complete',
  time: 'Time is up',
  health: 'The shooter is destroyed',
  molecules: 'No molecules are left',
  atoms: 'Out of atoms',
};

export const view: ViewOf<typeof kuvid, KuvidControls> = {
  FieldContext,
  createControls: (input) => new KuvidControls(input),
  game: kuvid,
  sheet,
  Logo,
  SettingsForm,
  moreSettings,
  Scene,
  Hud,
  FirstHint,
  Help,
  tutorial,
  Summary,
  actions,
  gestures,
  raceNote: 'The first to complete the cure wins. A rival powerup goes to the player just ahead of you.',
  race: { Hud: RaceHud, Progress: Cure, feat: 'completed the cure', actions: raceActions, sharedActions },
  applyPreset: (changes, { mode, rival, cure, rivalPowerups }) => ({
    ...changes,
    mode,
    rival,
    cure,
    rivalPowerups,
  }),
  tune,
  soundOf,
  describeEvent,
  actionOf,
  describeEnding: ({ ending }) => ENDINGS[ending ?? 'time'],
  describeOutcome,
  expectedSeconds,
};
