import { useAtomValue } from 'jotai';
import { Check, Plus, Route, Swords, Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { at } from '@/game/island/at';
import { faultOf } from '@/game/island/map/faults';
import { type IslandMap, MOST, titleOf } from '@/game/island/map/format';

import { deviceAtom } from '@/lib/client/input/device';
import { Board } from './Board';
import { addTown, changeTown, openSpot, removeTown, toggleRoad, withoutEmptyRegions } from './edits';
import { RivalFields } from './RivalFields';
import { TownFields } from './TownFields';

interface Props {
  first: IslandMap;
  /** Whether the last edit has been stored. */
  isSaved: boolean;
  onChange(map: IslandMap): void;
  onClose(): void;
}

export function MapEditor({ first, isSaved, onChange, onClose }: Props): ReactElement {
  const [versions, setVersions] = useState([first]);
  const [picked, setPicked] = useState(0);
  const [isPaving, setPaving] = useState(false);
  const [showsRivals, setShowsRivals] = useState(false);
  const device = useAtomValue(deviceAtom);
  const map = at(versions, versions.length - 1);
  const town = Math.min(picked, map.towns.length - 1);
  const fault = faultOf(map);
  const keep = (next: IslandMap[]): void => {
    setVersions(next);
    onChange(at(next, next.length - 1));
  };
  const change = (next: IslandMap): void => keep([...versions, withoutEmptyRegions(next)]);

  const add = (): void => {
    change(addTown(map, openSpot(map)));
    setPicked(map.towns.length);
  };
  const choose = (other: number): void => {
    if (isPaving && other !== town) change(toggleRoad(map, town, other));
    else setPicked(other);
    setPaving(false);
    setShowsRivals(false);
  };
  const advice = isPaving
    ? `Choose a town to build or remove its road to ${titleOf(at(map.towns, town).name)}.`
    : `Drag a town${device === 'keys' ? ', or move it with the arrow keys' : ' to move it'}. The coast follows.`;

  return (
    <Dialog title="Map editor" wide onClose={onClose}>
      <div className="island-editor grid grid-cols-1 gap-2 short:grid-cols-[minmax(0,1fr)_18.5rem] short:grid-rows-[1fr_auto_auto] short:gap-y-1.5">
        <Board
          map={map}
          chosen={town}
          onChoose={choose}
          onMove={(moved, point) => {
            change(changeTown(map, moved, point));
            setPicked(moved);
          }}
        />
        <p
          role="status"
          className={`min-h-5 text-sm max-sm:min-h-10 short:text-xs ${fault && !isPaving ? 'font-semibold text-danger' : 'text-dim'}`}
        >
          {(!isPaving && fault) || advice}{' '}
          {isSaved && (
            <span aria-hidden className="text-accent">
              Saved in your maps.
            </span>
          )}
        </p>
        {showsRivals ? (
          <RivalFields map={map} onChange={change} />
        ) : (
          <TownFields key={town} map={map} town={town} onChange={change} />
        )}
        <div className="dialog-buttons grid grid-cols-3 gap-1.5 max-[22.5rem]:*:text-xs! *:px-1 compact:*:gap-1 compact:*:text-sm max-sm:[&_svg]:hidden sm:grid-cols-6 short:grid-cols-3 short:[&_svg]:hidden">
          <button className="button" disabled={map.towns.length >= MOST.towns} onClick={add}>
            <Plus />
            Add town
          </button>
          <button
            className="button aria-pressed:border-accent aria-pressed:text-accent"
            aria-pressed={isPaving}
            onClick={() => setPaving(!isPaving)}
          >
            <Route />
            Road to…
          </button>
          <button
            className="button"
            disabled={map.towns.length <= 2}
            onClick={() => change(removeTown(map, town))}
          >
            <Trash2 />
            Remove
          </button>
          <button
            className="button aria-pressed:border-accent aria-pressed:text-accent"
            aria-pressed={showsRivals}
            onClick={() => setShowsRivals(!showsRivals)}
          >
            <Swords />
            Rivals
          </button>

          <button
            className="button"
            disabled={versions.length === 1}
            onClick={() => keep(versions.slice(0, -1))}
          >
            <Undo2 />
            Undo
          </button>
          <button className="button button-primary" onClick={onClose}>
            <Check />
            Done
          </button>
        </div>
      </div>
    </Dialog>
  );
}
