import type { ReactElement } from 'react';
import type { ViewOf } from '@/components/shell/view';
import { banana } from '@/game/banana/definition';
import { paceOf, ratingOf } from '@/game/banana/rating';
import { Blade } from './art/Blade';
import { sheet } from './art/sheet';
import './banana.css';
import { actions, gestures } from './controls/actions';
import { BananaControls } from './controls/controls';
import { Help } from './Help';
import { FieldContext } from './hooks';
import { FirstHint, Hud } from './Hud';
import { Scene } from './scene/Scene';
import { SettingsForm } from './SettingsForm';
import { describeEvent, soundOf, tune } from './sounds';
import { Summary } from './Summary';
import { tutorial } from './tutorial';

function Logo(): ReactElement {
  return (
    <span className="flex items-center gap-1 text-5xl font-black tracking-tight whitespace-nowrap text-[#fff1c2] [text-shadow:0_0_18px_#ff6a1f] compact:text-4xl">
      <svg aria-hidden viewBox="-24 -30 46 46" className="size-[1.2em]">
        <g transform="rotate(-36 0 -8)">
          <Blade shaped={1} band={4} />
        </g>
      </svg>
      Banana Forge
    </span>
  );
}

export const view: ViewOf<typeof banana, BananaControls> = {
  FieldContext,
  createControls: (input) => new BananaControls(input),
  game: banana,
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
  actionOf: ({ type }) => type,
  describeEnding: () => 'Time is up',
  describeOutcome: (state) =>
    `Your blade is ${ratingOf(paceOf(banana.score(state), state.config.seconds, state.rules))}`,
  expectedSeconds: ({ seconds }) => seconds,
};
