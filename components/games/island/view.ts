import type { ViewOf } from '@/components/shell/view';
import type { Config } from '@/game/island/config';
import { island } from '@/game/island/definition';
import { mapOf, SHIPPED } from '@/game/island/map/shipped';
import { legOf, LEGS } from '@/game/island/voyage';
import { Logo } from './art/Logo';
import { bannerOf } from './art/palette';
import { sheet } from './art/sheet';
import { actions, gestures } from './controls/actions';
import { KeyTable } from './controls/KeyTable';
import { IslandControls } from './controls/controls';
import { Help } from './Help';
import { FieldContext } from './hooks';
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
  return Math.min(seconds, 30 * Math.ceil((120 + (drawWait * mapOf(map).towns.length) / 2) / 30));
}

/** A map that the player made is kept, with no more rivals than it has homes for. */
function applyPreset(changes: Partial<Config>, { map }: Config): Partial<Config> {
  if (SHIPPED.some(({ id }) => id === map)) return changes;
  return {
    ...changes,
    map,
    rivals: Math.min(island.config.parse(changes).rivals, mapOf(map).homes.length - 1),
  };
}

export const view: ViewOf<typeof island, IslandControls> = {
  FieldContext,
  createControls: (input) => new IslandControls(input),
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
  applyPreset,
  actionOf: () => 'town',
  describeEnding,
  describeUnranked: () => 'This game is not ranked, since it has seats for several people.',
  stepAfter(config) {
    const next = legOf(config) < 0 ? undefined : LEGS[legOf(config) + 1];
    return next && { label: `Sail on to ${next.title}`, config: next.config };
  },
  table: {
    actions,
    gestures,
    KeyTable,
    createControls: (input, seat) => new IslandControls(input, seat),
    actionOf: () => 'town',
    colourOf: (seat) => bannerOf(seat).bright,
    hearFrom: (seat) => ({
      soundOf: (event) => soundOf(event, seat),
      describeEvent: (event, state) => describeEvent(event, state, seat),
    }),
  },
  expectedSeconds,
};
