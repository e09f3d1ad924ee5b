import { useAtomValue } from 'jotai';
import { Check, Plus, Route, Swords, Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { DraftBar } from '@/components/shell/drafts/DraftBar';
import { Dialog } from '@/components/ui/Dialog';
import { at } from '@/game/island/at';
import { faultOf } from '@/game/island/map/faults';
import { type IslandMap, MOST, titleOf, writeMap } from '@/game/island/map/format';
import type { Editing } from '@/lib/client/editing';
import { notify } from '@/lib/client/notices';
import { store } from '@/lib/client/store';

import { deviceAtom } from '@/lib/client/input/device';
import { Board } from './Board';
import {
  addTown,
  changeTown,
  editable,
  openSpot,
  removeTown,
  toggleRoad,
  withoutEmptyRegions,
} from './edits';
import { RivalFields } from './RivalFields';
import { TownFields } from './TownFields';

interface Props {
  editing: Editing;

  onChange(text: string): void;
  onClose(): void;
}

export function MapEditor({ editing, onChange, onClose }: Props): ReactElement {
  const { text } = useAtomValue(editing.stepAtom);
  const [picked, setPicked] = useState(0);
  const [isPaving, setPaving] = useState(false);
  const [showsRivals, setShowsRivals] = useState(false);
  const device = useAtomValue(deviceAtom);
  const map = useMemo(() => editable(text) as IslandMap, [text]);
  const tell = useEffectEvent(() => onChange(editing.step.text));
  useEffect(() => store.sub(editing.stepAtom, () => tell()), [editing]);
  const town = Math.min(picked, map.towns.length - 1);
  const fault = faultOf(map);
  const change = (next: IslandMap): void => {
    const written = writeMap(withoutEmptyRegions(next));
    const read = editable(written);
    if (typeof read === 'string') notify({ text: read });
    else editing.change(written);
  };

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
      <div className="island-editor grid grid-cols-1 gap-2 short:grid-cols-[minmax(0,1fr)_18.5rem] short:grid-rows-[auto_1fr_auto_auto] short:gap-y-1.5">
        <div className="flex short:col-start-2">
          <DraftBar editing={editing} />
        </div>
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
          className={`min-h-5 text-sm max-sm:min-h-8 max-sm:text-xs short:text-xs ${fault && !isPaving ? 'font-semibold text-danger' : 'text-dim'}`}
        >
          {(!isPaving && fault) || advice}
        </p>
        {showsRivals ? (
          <RivalFields map={map} onChange={change} />
        ) : (
          <TownFields key={town} map={map} town={town} onChange={change} />
        )}
        <div className="dialog-buttons grid grid-cols-3 gap-1.5 max-[22.5rem]:*:text-xs! *:px-1 compact:*:gap-1 compact:*:text-sm max-sm:[&_svg]:hidden sm:grid-cols-5 short:grid-cols-3 short:[&_svg]:hidden">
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
            data-first
            className="button button-primary max-sm:col-span-2 short:col-span-2"
            onClick={onClose}
          >
            <Check />
            Done
          </button>
        </div>
      </div>
    </Dialog>
  );
}
