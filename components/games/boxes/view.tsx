import type { ReactElement } from 'react';
import type { ViewOf } from '@/components/shell/view';
import { Art } from '@/components/stage/ArtSheet';
import { type Config, limitOf } from '@/game/boxes/config';
import { boxes } from '@/game/boxes/definition';
import { BATTLE_MINUTES } from '@/game/boxes/ending';
import { SEATS } from '@/game/boxes/measures';
import { seatColour } from './art/palette';
import { BOX_ART, sheet } from './art/sprites';
import { actions, gestures, keyAction, tableActions, tableGestures } from './controls/actions';
import { KeyTable } from './controls/KeyTable';
import { BoxesControls } from './controls/controls';
import { TableControls } from './controls/table-controls';
import { Help } from './Help';
import { FieldContext } from './hooks';
import { FirstHint } from './hud/Banner';
import { Hud } from './hud/Hud';
import { Scene } from './scene/Scene';
import { SettingsForm } from './SettingsForm';
import { soundOf, tune } from './sounds';
import { Summary } from './Summary';
import { tutorial } from './tutorial';
import { describeEnding, describeEvent } from './words';

function Logo(): ReactElement {
  return (
    <span className="flex items-center gap-3 text-5xl font-black tracking-tight whitespace-nowrap compact:text-4xl">
      <span className="grid shrink-0 -rotate-6 grid-cols-2">
        {SEATS.map((seat) => (
          <Art key={seat} sprite={BOX_ART[seat].regular} className="size-[0.65em]" />
        ))}
      </span>
      Box Battle
    </span>
  );
}

/** Fitted to matches among computers. */
function expectedSeconds(config: Config): number {
  if (config.mode === 'quick') return 120;
  const aKill = config.bases === 48 ? 0.3 : 0.45;
  const soonest = Math.min(
    aKill * limitOf(config, 'kill'),
    limitOf(config, 'death'),
    limitOf(config, 'spawn'),
  );
  return Math.min(60 * BATTLE_MINUTES, 10 * Math.round(3 + soonest / 10));
}

export const view: ViewOf<typeof boxes, BoxesControls> = {
  FieldContext,
  createControls: (input) => new BoxesControls(input),
  game: boxes,
  sheet,
  Logo,
  SettingsForm,
  Scene,
  Hud,
  FirstHint,
  Help,
  tutorial,
  Summary,
  KeyTable,
  actions,
  gestures,
  tune,
  soundOf,
  describeEvent,
  describeEnding,
  describeUnranked: (state) =>
    `This match is not ranked, since ${state.drawn > 0 ? 'blocks were drawn in it' : 'it did not have exactly one human player'}.`,
  expectedSeconds,
  table: {
    actions: tableActions,
    gestures: tableGestures,
    createControls: (input, seat) => new TableControls(input, SEATS[seat] ?? 0),
    actionOf: (command) => (command.type === 'buy' ? keyAction(0, command.kind) : command.type),
    colourOf: (seat) => seatColour(SEATS[seat] ?? 0),
  },
  raceNote: 'Everyone has Red against the same computers, and the highest score wins.',
  applyPreset: (changes, { red, yellow, purple, blue }) => ({ red, yellow, purple, blue, ...changes }),
  actionOf: (command) => (command.type === 'buy' ? keyAction(command.seat, command.kind) : command.type),
};
