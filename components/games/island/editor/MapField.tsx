import { PencilRuler, Trash2 } from 'lucide-react';
import { memo, type ReactElement, useRef, useState } from 'react';
import { useSetupForm, useSetting } from '@/components/shell/build/setup-form';
import { FieldError } from '@/components/shell/build/fields';
import { FIELD, type IslandMap, titleOf, writeMap } from '@/game/island/map/format';
import { openMap, SHIPPED } from '@/game/island/map/shipped';
import { notify } from '@/lib/client/notices';
import { Land, Roads } from '../art/Chart';
import { viewBoxOf } from '../art/layout';
import { bannerOf } from '../art/palette';
import { terrainOf } from '../art/terrain';
import { editable } from './edits';
import { MapEditor } from './MapEditor';
import { keepOwnMap, useOwnMaps } from './own-maps';

const Thumbnail = memo(function Thumbnail({ setting }: { setting: string }): ReactElement {
  const map = editable(setting);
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

/** A map goes by the town that its player starts in. */
function nameOf(setting: string): string {
  const { towns, homes } = editable(setting);
  return `Your ${titleOf(towns[homes[0] ?? 0]?.name || 'map')}`;
}

export function MapField(): ReactElement {
  const { config, edit } = useSetupForm();
  const { text, error, errorId, set } = useSetting('map');
  const [editing, setEditing] = useState<{ listed: string[] }>();
  const kept = useRef<string>(undefined);
  const ownMaps = useOwnMaps();
  const shipped = SHIPPED.find(({ id }) => id === text);

  const choose = (setting: string): void => {
    const { homes, rivals } = editable(setting);
    set(SHIPPED.find((each) => each.text === setting)?.id ?? setting);
    // A map that says how its rivals play is meant for all of them.
    if (homes.length > 1 && (rivals?.some(Boolean) || Number(config.rivals) >= homes.length))
      edit('rivals', String(homes.length - 1));
  };
  const pick = (setting: string): void => {
    // One that came in a link is in no list yet.
    if (!shipped && !ownMaps.includes(text) && typeof openMap(text) !== 'string') keepOwnMap(text);
    choose(setting);
  };
  const open = (): void => {
    kept.current = text;
    setEditing({ listed: ownMaps });
  };
  const keep = (map: IslandMap): void => {
    keepOwnMap(writeMap(map), kept.current);
    kept.current = writeMap(map);
  };
  const close = (map: IslandMap): void => {
    setEditing(undefined);
    choose(writeMap(map));
  };
  const remove = (): void => {
    const undo = (): void => {
      keepOwnMap(text);
      set(text);
    };
    keepOwnMap(undefined, text);
    edit('map', undefined);
    notify({ text: `${nameOf(text)} is deleted.`, action: { label: 'Undo', run: undo } });
  };

  // The pictures wait while the editor is open, since a coast is slow to draw.
  const listed = (editing?.listed ?? ownMaps).map((setting) => ({ id: setting, title: nameOf(setting) }));
  return (
    <div role="group" aria-label="Map" className="grid grid-cols-4 gap-1.5">
      {[...SHIPPED, ...listed].map(({ id, title }) => (
        <button
          key={id}
          type="button"
          className="option justify-start p-1 wrap-anywhere max-sm:text-xs"
          aria-pressed={text === id}
          onClick={() => pick(id)}
        >
          <Thumbnail setting={id} />
          {title}
        </button>
      ))}
      <button
        type="button"
        className="option gap-1 p-1 max-sm:text-xs"
        aria-current={!shipped && !ownMaps.includes(text)}
        aria-describedby={error && errorId}
        onClick={open}
      >
        <PencilRuler aria-hidden className="size-7 text-[#e9bd62]" />
        {shipped ? 'Edit map' : 'Edit your map'}
      </button>
      {ownMaps.includes(text) && (
        <button
          type="button"
          className="option gap-1 p-1 max-sm:text-xs"
          onClick={({ detail }) => detail < 2 && remove()}
        >
          <Trash2 aria-hidden className="size-7 text-dim" />
          Delete map
        </button>
      )}
      {shipped && 'blurb' in shipped && <p className="col-span-full text-sm text-dim">{shipped.blurb}</p>}
      <FieldError name="map" />
      {editing && <MapEditor first={editable(text)} onChange={keep} onClose={close} />}
    </div>
  );
}
