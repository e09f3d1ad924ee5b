import type { ReactElement } from 'react';
import { at } from '@/game/island/at';
import { type IslandMap, MOST, titleOf } from '@/game/island/map/format';
import { bannerOf } from '../art/palette';
import { addRegion, changeTown, cleanName, setHome } from './edits';

const LABEL = 'grid gap-0.5 text-xs font-semibold text-dim *:text-ink';

interface Props {
  map: IslandMap;
  town: number;
  onChange(map: IslandMap): void;
}

export function TownFields({ map, town, onChange }: Props): ReactElement {
  const { name, region } = at(map.towns, town);
  const pickRegion = (picked: number): void =>
    onChange(picked < map.regions.length ? changeTown(map, town, { region: picked }) : addRegion(map, town));
  const seats = Math.min(MOST.homes, map.homes.length + (map.homes.includes(town) ? 0 : 1));
  const regionName = map.regions[region];
  return (
    <div className="grid grid-cols-2 gap-1.5 sm:grid-cols-4 short:grid-cols-2">
      <label className={LABEL}>
        Town name
        <input
          type="text"
          autoComplete="off"
          className="text-input capitalize"
          value={name}
          onChange={({ target }) => onChange(changeTown(map, town, { name: cleanName(target.value) }))}
        />
      </label>
      <label className={LABEL}>
        Home of
        <select
          className="text-input"
          value={map.homes.indexOf(town)}
          onChange={({ target }) => onChange(setHome(map, town, Number(target.value)))}
        >
          <option value={-1}>Nobody</option>
          {Array.from({ length: seats }, (_, seat) => (
            <option key={seat} value={seat}>
              {bannerOf(seat).name}
            </option>
          ))}
        </select>
      </label>
      <label className={LABEL}>
        In region
        <select
          className="text-input"
          value={regionName === undefined ? -1 : region}
          onChange={({ target }) => pickRegion(Number(target.value))}
        >
          {regionName === undefined && <option value={-1}>None</option>}
          {map.regions.map((each, index) => (
            <option key={index} value={index}>
              {titleOf(each)}
            </option>
          ))}
          {map.regions.length < MOST.regions && <option value={map.regions.length}>A new region</option>}
        </select>
      </label>
      {regionName !== undefined && (
        <label className={LABEL}>
          Region name
          <input
            type="text"
            autoComplete="off"
            className="text-input capitalize"
            value={regionName}
            onChange={({ target }) =>
              onChange({ ...map, regions: map.regions.with(region, cleanName(target.value)) })
            }
          />
        </label>
      )}
    </div>
  );
}
