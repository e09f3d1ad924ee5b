import { FolderOpen, PencilRuler, Plus } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { useSetupForm, useSetting } from '@/components/shell/build/setup-form';
import { FieldError } from '@/components/shell/build/fields';
import { DraftList } from '@/components/shell/drafts/DraftList';
import { useDrafts } from '@/components/shell/drafts/use-drafts';
import { useView } from '@/components/shell/view';
import { Dialog } from '@/components/ui/Dialog';

import { FIELD } from '@/game/island/map/format';
import { openMap, SHIPPED } from '@/game/island/map/shipped';
import { DraftWriter } from '@/lib/client/draft-writer';
import { Editing, type Opening } from '@/lib/client/editing';
import { notify } from '@/lib/client/notices';
import type { StoredDraft } from '@/lib/client/storage/schema';
import { store } from '@/lib/client/store';
import { Land, Roads } from '../art/Chart';
import { viewBoxOf } from '../art/layout';
import { bannerOf } from '../art/palette';
import { terrainOf } from '../art/terrain';
import { editable } from './edits';
import { MapEditor } from './MapEditor';

const SMALLEST = 'v1-mainland-westport.66.50.1_eastport.94.50.1-1.2-1_2';
/** Only the newest have a picture, since a coast is slow to draw. */
const PICTURED_DRAFTS = 6;
const TOOL = 'option gap-1 p-1 max-sm:text-xs';

const Thumbnail = memo(function Thumbnail({ setting }: { setting: string }): ReactElement | null {
  const map = editable(setting);
  if (typeof map === 'string') return null;
  return (
    <svg aria-hidden viewBox={viewBoxOf(FIELD)} className="island-sea mb-1 w-full rounded-lg">
      <Land terrain={{ ...terrainOf(map, FIELD), ornaments: [] }} field={FIELD} />
      <Roads map={map} />
      {map.towns.map(({ x, y, holder = -1 }, town) => {
        const seat = Math.max(holder, map.homes.indexOf(town));
        return (
          <circle
            key={town}
            cx={x}
            cy={y}
            r={seat < 0 ? 3 : 5}
            fill={seat < 0 ? '#7a3b22' : bannerOf(seat).colour}
          />
        );
      })}
    </svg>
  );
});

interface Open {
  editing: Editing;
  /** The pictures wait while the editor is open. */
  pictured: StoredDraft[];
}

function rivalsSetIn(setting: string): number {
  const map = openMap(setting);
  return typeof map === 'string' ? 0 : (map.rivals?.filter(Boolean).length ?? 0);
}

export function MapField(): ReactElement {
  const { game } = useView();
  const { config, typed, edit } = useSetupForm();
  const { text, error, errorId, set } = useSetting('map');
  const [opened, setOpened] = useState<Open>();
  const [isListOpen, setListOpen] = useState(false);
  /** Tells apart drafts that have the same text. */
  const [pickedId, setPickedId] = useState<string>();
  const drafts = useDrafts().filter(({ design }) => design.game === game.id);
  const alike = drafts.filter(({ design }) => design.text === text);
  const draft = alike.find(({ id }) => id === pickedId) ?? alike[0];
  const shipped = SHIPPED.find(({ id }) => id === text);
  const pictured =
    opened?.pictured ?? drafts.filter((each, index) => index < PICTURED_DRAFTS || each === draft);

  const choose = (setting: string, suitsRivals: boolean = true): void => {
    const map = editable(setting);
    set(setting);
    if (typeof map === 'string' || map.homes.length < 2) return;
    // A map that says how its rivals play is meant for all of them.
    if (
      (suitsRivals && map.rivals?.some(Boolean)) ||
      Number(typed.rivals ?? config.rivals) >= map.homes.length
    )
      edit('rivals', String(map.homes.length - 1));
  };
  const pick = (setting: string, id?: string): void => {
    // One that came in a link is in no list yet.
    if (!shipped && !draft && !pickedId && typeof openMap(text) !== 'string')
      new DraftWriter({ game: game.id, text }, 'Shared map').write(text);
    setPickedId(id);
    choose(setting);
  };
  const open = (opening: Opening): Editing => {
    const editing = new Editing(opening);
    setOpened({ editing, pictured });
    return editing;
  };
  const openCurrent = (): void => {
    const map = editable(text);
    if (typeof map === 'string') return notify({ tone: 'warning', text: map });
    open(
      draft ?? {
        game: game.id,
        text,
        name: shipped ? `Your ${shipped.title.replace(/^The /, '')}` : 'Shared map',
      },
    );
  };
  const startNew = (): void => {
    pick(SMALLEST);
    open({ game: game.id, text: SMALLEST, name: 'New map' }).step.writer.write(SMALLEST);
  };
  // An edit changes the number of rivals only if it gives a rival settings, or takes a home away.
  const follow = (setting: string): void => choose(setting, rivalsSetIn(setting) > rivalsSetIn(text));
  const close = (): void => {
    setPickedId(opened && store.get(opened.editing.step.writer.standingAtom).draft?.id);
    setOpened(undefined);
  };

  const options = [
    ...SHIPPED.map(({ id, title }) => ({ id, title, setting: id, isOn: id === text })),
    ...pictured.map(({ id, name, design }) => ({
      id,
      title: name,
      setting: design.text,
      isOn: id === draft?.id,
    })),
  ];
  return (
    <div role="group" aria-label="Map" className="grid grid-cols-4 gap-1.5">
      {options.map(({ id, title, setting, isOn }) => (
        <button
          key={id}
          type="button"
          className="option justify-start p-1 wrap-anywhere max-sm:text-xs"
          aria-pressed={isOn}
          onClick={() => pick(setting, id)}
        >
          <Thumbnail setting={setting} />
          {title}
        </button>
      ))}
      <button
        type="button"
        className={TOOL}
        aria-current={!shipped && !draft}
        aria-describedby={error && errorId}
        onClick={openCurrent}
      >
        <PencilRuler aria-hidden className="size-7 text-[#e9bd62]" />
        {shipped ? 'Edit map' : 'Edit your map'}
      </button>
      <button type="button" className={TOOL} onClick={({ detail }) => detail < 2 && startNew()}>
        <Plus aria-hidden className="size-7 text-[#e9bd62]" />
        New map
      </button>
      {(drafts.length > 0 || isListOpen) && (
        <button type="button" className={TOOL} onClick={() => setListOpen(true)}>
          <FolderOpen aria-hidden className="size-7 text-dim" />
          Your maps
        </button>
      )}
      {shipped && 'blurb' in shipped && <p className="col-span-full text-sm text-dim">{shipped.blurb}</p>}
      <FieldError name="map" />
      {opened && <MapEditor editing={opened.editing} onChange={follow} onClose={close} />}
      {isListOpen && (
        <Dialog title="Your maps" onClose={() => setListOpen(false)}>
          <DraftList
            games={[game]}
            onOpen={({ id, design }) => (pick(design.text, id), setListOpen(false))}
          />
        </Dialog>
      )}
    </div>
  );
}
