import { SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type AnyConfig, listedPresets } from '@/game/engine/definition';
import { rulesOf } from '@/game/engine/versions';
import { choiceOf } from '@/lib/client/rooms/make-room';
import { linkTo, rulesKey } from '@/lib/formats/config-link';
import type { RoomTerms } from '@/lib/formats/rooms';
import { formatSeconds } from '@/lib/formats/time';
import type { Listing } from '../home/GamePictures';
import { ControlList } from '../play/ControlList';
import { useView, ViewContext } from '../view';
import { withRoomControls } from './room-view';
import { RulesDialog } from './RulesDialog';
import { useRoom } from './use-room';

export function GamePicker({ listings }: { listings: Listing[] }): ReactElement {
  const { room, send } = useRoom();
  return (
    <div role="group" aria-label="Game" className="grid grid-cols-3 gap-1.5">
      {listings.map(({ id, title }) => (
        <button
          key={id}
          aria-pressed={id === room.terms.game}
          className="option gap-0 overflow-clip p-0 font-display text-sm"
          onClick={() => id !== room.terms.game && send({ type: 'pick', game: id })}
        >
          {/* eslint-disable-next-line @next/next/no-img-element -- the server resizes no image */}
          <img
            src={`/cards/${id}.jpg`}
            alt=""
            width={1200}
            height={630}
            className="h-16 w-full object-cover compact:h-10"
          />
          <span className="py-1">{title}</span>
        </button>
      ))}
    </div>
  );
}

/** The next round's rules, which the host can change, and its controls. */
export function Rules({ terms, canChange }: { terms: RoomTerms; canChange: boolean }): ReactElement {
  const view = useView();
  const { game, expectedSeconds, raceNote } = view;
  const { send } = useRoom();
  const [isEditing, setEditing] = useState(false);
  const roomView = useMemo(() => withRoomControls(view, terms), [view, terms]);
  const rules = rulesOf(game, terms.rulesVersion);
  const choose = (config: AnyConfig, isTable: boolean = terms.isTable): void =>
    send({ type: 'choose', choice: choiceOf(game, { ...terms, config }, isTable) });

  const keyOf = (config: AnyConfig): string => rulesKey(game, { ...terms, config });
  const presets = listedPresets(rules)
    .map(({ name, changes }) => {
      const config = rules.config.parse(changes);
      return { name, config: rules.forRoom?.(config) ?? config };
    })
    // One that only says who plays is the same as another here.
    .filter(
      ({ config }, index, all) => all.findIndex((other) => keyOf(other.config) === keyOf(config)) === index,
    );
  const current = presets.find(({ config }) => keyOf(config) === keyOf(terms.config));
  const usual = game.config.parse(game.roomChanges ?? {});
  const isUsual = keyOf(game.forRoom?.(usual) ?? usual) === keyOf(terms.config);
  const facts = [
    current?.name ?? game.nameOfLevel?.(terms.config) ?? (isUsual ? 'Usual rules' : 'Custom rules'),
    `about ${formatSeconds(expectedSeconds(terms.config))}`,
    ...(terms.seed === undefined ? [] : [`seed ${terms.seed}`]),
  ];
  const about = terms.isTable
    ? `One field for up to ${game.table?.seatNames.length}. If more want to play, they take turns.`
    : (raceNote ?? 'Everyone gets the same game on a field of their own, and the best score wins.');

  return (
    <>
      <div>
        <h3 className="text-2xl">{game.title}</h3>
        <p className="text-sm">
          <span>{facts.join(' · ')}</span>{' '}
          {!canChange && (
            <a className="link" href={linkTo('build', game, terms)} target="_blank">
              See its rules
            </a>
          )}
        </p>
        <p className="text-sm text-dim">{about}</p>
      </div>
      {canChange && game.table && (
        <div role="group" aria-label="Format" className="grid grid-cols-2 gap-1.5">
          {[true, false].map((isTable) => (
            <button
              key={String(isTable)}
              className="option"
              aria-pressed={isTable === terms.isTable}
              onClick={() => choose(terms.config, isTable)}
            >
              {isTable ? 'One table' : 'A field each'}
            </button>
          ))}
        </div>
      )}
      {canChange && (
        <div role="group" aria-label="Presets" className="flex flex-wrap gap-1.5">
          {presets.map((preset) => (
            <button
              key={preset.name}
              className="option flex-auto px-2 whitespace-nowrap"
              aria-pressed={preset === current}
              onClick={() => choose(preset.config)}
            >
              {preset.name}
            </button>
          ))}
          <button className="button" onClick={() => setEditing(true)}>
            <SlidersHorizontal />
            Rules
          </button>
        </div>
      )}
      {canChange && isEditing && <RulesDialog onClose={() => setEditing(false)} />}
      <ViewContext value={roomView}>
        <ControlList />
      </ViewContext>
    </>
  );
}
