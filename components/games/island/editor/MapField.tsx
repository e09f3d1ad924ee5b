import { PencilRuler } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { useDraft, useSetting } from '@/components/shell/build/draft';
import { FieldError } from '@/components/shell/build/fields';
import { FIELD, type IslandMap, writeMap } from '@/game/island/map/format';
import { mapOf, SHIPPED } from '@/game/island/map/shipped';
import { Land, Roads } from '../art/Chart';
import { viewBoxOf } from '../art/layout';
import { terrainOf } from '../art/terrain';
import { editable } from './edits';
import { MapEditor } from './MapEditor';

const Thumbnail = memo(function Thumbnail({ setting }: { setting: string }): ReactElement {
  const map = mapOf(setting);
  return (
    <svg aria-hidden viewBox={viewBoxOf(FIELD)} className="island-sea mb-1 w-full rounded-lg">
      <Land terrain={{ ...terrainOf(map, FIELD), ornaments: [] }} field={FIELD} />
      <Roads map={map} />
      {map.towns.map(({ name, x, y }) => (
        <circle key={name} cx={x} cy={y} r={3} fill="#7a3b22" />
      ))}
    </svg>
  );
});

export function MapField(): ReactElement {
  const { config, edit } = useDraft();
  const { text, error, errorId, set } = useSetting('map');
  const [isEditing, setEditing] = useState(false);
  const isCustom = SHIPPED.every(({ id }) => id !== text);
  const close = (map: IslandMap): void => {
    setEditing(false);
    const written = writeMap(map);
    set(SHIPPED.find((shipped) => shipped.text === written)?.id ?? written);
    if (map.homes.length > 1 && Number(config.rivals) >= map.homes.length)
      edit('rivals', String(map.homes.length - 1));
  };
  return (
    <div role="group" aria-label="Map" className="grid grid-cols-4 gap-1.5">
      {SHIPPED.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          className="option justify-start p-1 max-sm:text-xs"
          aria-pressed={text === id}
          onClick={() => set(id)}
        >
          <Thumbnail setting={id} />
          {title}
        </button>
      ))}
      <button
        type="button"
        className="option gap-1 p-1 max-sm:text-xs"
        aria-current={isCustom}
        aria-describedby={error && errorId}
        onClick={() => setEditing(true)}
      >
        <PencilRuler aria-hidden className="size-7 text-[#e9bd62]" />
        {isCustom ? 'Edit your map' : 'Edit map'}
      </button>
      <FieldError name="map" />
      {isEditing && <MapEditor first={editable(text)} onClose={close} />}
    </div>
  );
}
