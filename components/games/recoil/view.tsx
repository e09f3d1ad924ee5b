import type { ReactElement } from 'react';
import type { ViewOf } from '@/components/shell/view';
import { Art } from '@/components/stage/ArtSheet';
import { onDemand } from '@/components/ui/on-demand';
import { recoil } from '@/game/recoil/definition';
import { MARKS, sheet } from './art';
import { actions, gestures, RecoilControls } from './controls';
import { FieldContext } from './hooks';
import { FirstHint, Hud } from './Hud';
import { Scene } from './scene/Scene';
import { describeEvent, soundOf, tune } from './sounds';
import { Summary } from './Summary';
import { tutorial } from './tutorial';

const Help = onDemand(async () => (await import('./Help')).Help);
// Loaded on demand, since it brings all of framer-motion with it.
const SettingsForm = onDemand(async () => (await import('./build/SettingsForm')).SettingsForm);

function Logo(): ReactElement {
  return (
    <span className="flex items-center text-6xl font-black tracking-tight italic [text-shadow:0_0_18px_#c77dff] compact:text-5xl">
      <Art sprite={MARKS.ship} className="-my-2 -ml-2 size-[1.3em]" />
      Recoil
    </span>
  );
}

export const view: ViewOf<typeof recoil, RecoilControls> = {
  FieldContext,
  createControls: (input) => new RecoilControls(input),
  game: recoil,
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
  previewOf: (config) => ({ ...config, headStart: Math.max(config.headStart, 200) }),
  actionOf: ({ type }) => type,
  describeEnding: ({ ship }) => (ship.health > 0 ? 'Time is up' : 'The ship is destroyed'),
  expectedSeconds: ({ seconds, health, headStart }) =>
    Math.min(seconds, Math.max(20, 110 + 20 * health - 0.8 * headStart)),
};
