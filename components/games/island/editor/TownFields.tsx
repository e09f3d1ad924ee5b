import type { ReactElement } from 'react';
import { at } from '@/game/island/at';
import { type IslandMap, MOST, titleOf } from '@/game/island/map/format';
import { bannerOf } from '../art/palette';
import { addRegion, changeTown, cleanName, readCards, setHome } from './edits';
import { LABEL, TypedField } from '@/components/ui/TypedField';

interface Props {
  map: IslandMap;
  town: number;
  onChange(map: IslandMap): void;
}

export function TownFields({ map, town, onChange }: Props): ReactElement {
  const { name, region, holder, cards = [] } = at(map.towns, town);
  const pickRegion = (picked: number): void =>
    onChange(picked < map.regions.length ? changeTown(map, town, { region: picked }) : addRegion(map, town));
  const seats = Math.min(MOST.homes, map.homes.length + (map.homes.includes(town) ? 0 : 1));
  const regionName = map.regions[region];
  return (
    <div className="grid grid-cols-2 gap-1.5 min-[360px]:grid-cols-3 sm:grid-cols-6 short:grid-cols-3">
      <TypedField
        label="Town name"
        value={titleOf(name)}
        onType={(text) => onChange(changeTown(map, town, { name: cleanName(text) }))}
      />
      <label className={LABEL}>
        Home of
        <select
          className="text-input px-1"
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
        Held by
        <select
          className="text-input px-1"
          disabled={map.homes.includes(town)}
          value={map.homes.includes(town) ? map.homes.indexOf(town) : (holder ?? '')}
          onChange={({ target: { value } }) =>
            onChange(changeTown(map, town, { holder: value ? Number(value) : undefined }))
          }
        >
          <option value="">Nobody</option>
          {Array.from({ length: MOST.homes }, (_, seat) => (
            <option key={seat} value={seat}>
              {bannerOf(seat).name}
            </option>
          ))}
        </select>
      </label>
      <TypedField
        label="Garrison"
        placeholder="As in 5 3 2"
        value={cards.join(' ')}
        onType={(text) => onChange(changeTown(map, town, { cards: readCards(text) }))}
      />
      <label className={LABEL}>
        In region
        <select
          className="text-input px-1"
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
        <TypedField
          label="Region name"
          value={titleOf(regionName)}
          onType={(text) => onChange({ ...map, regions: map.regions.with(region, cleanName(text)) })}
        />
      )}
    </div>
  );
}
