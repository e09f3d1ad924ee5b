import type { GameView } from '@/components/shell/view';
import type { Config } from '@/game/island/config';
import { island } from '@/game/island/definition';
import { mapOf } from '@/game/island/map/shipped';
import { Logo } from './art/Logo';
import { sheet } from './art/sheet';
import { actions, gestures } from './controls/actions';
import { KeyTable } from './controls/KeyTable';
import { createPilot } from './controls/pilot';
import { Help } from './Help';
import { FirstHint } from './hud/FirstHint';
import { Hud } from './hud/Hud';
import './island.css';
import { Scene } from './scene/Scene';
import { SettingsForm } from './SettingsForm';
import { describeEvent, soundOf, tune } from './sounds';
import { describeEnding, Summary } from './Summary';
import { tutorial } from './tutorial';

/** A rough guide: computers alone take about three draws for each town of the map. */
function expectedSeconds({ map, drawWait, seconds }: Config): number {
  return Math.min(seconds, 30 * Math.ceil((3 * drawWait * mapOf(map).towns.length) / 30));
}

export const view: GameView = {
  game: island,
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
  KeyTable,
  gestures,
  tune,
  soundOf,
  describeEvent,
  createPilot,
  actionOf: () => 'town',
  describeEnding,
  expectedSeconds,
};
