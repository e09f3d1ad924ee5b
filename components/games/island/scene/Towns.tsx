import { dequal } from 'dequal/lite';
import { useAtomValue } from 'jotai';
import { memo, type ReactElement, useMemo } from 'react';
import type { Point } from '@/game/engine/math';
import { at } from '@/game/island/at';
import { titleOf } from '@/game/island/map/format';
import { NEUTRAL, type State, type Town } from '@/game/island/state';
import { fightAt } from '@/game/island/towns';
import { namePlacesOf } from '../art/labels';
import type { Layout } from '../art/layout';
import { Chip, Seal, Stamp } from '../art/marks';
import { bannerOf } from '../art/palette';
import { SPRITES } from '../art/sheet';
import { useField, useSnapshot } from '../hooks';
import { Piece } from './Piece';
import { strengthOf } from './places';

export type TownView = Town & { strength: number; isBesieged: boolean };

export const selectTowns = (state: State): TownView[] =>
  state.towns.map((town) => ({
    ...town,
    strength: strengthOf(state.config.combat, town.cards),
    isBesieged: fightAt(state, town.id) !== undefined,
  }));

/** How wide a row of cards may be. */
const ROW = 19;

interface GarrisonProps {
  seat: number;
  cards: Town['cards'];
  selected: number[];
  size: number;
}

/** In fighting order, so the stationed card is last. Where they do not all fit, the last place says how many more there are. */
function Garrison({ seat, cards: held, selected, size }: GarrisonProps): ReactElement {
  const all = [...held.slice(1), ...held.slice(0, 1)];
  const room = Math.floor(ROW / (0.76 * size));
  const cards = all.length > room ? all.slice(0, room - 1) : all;
  const count = Math.min(room, all.length);
  const pitch = Math.min(1.06 * size, ROW / count);
  const y = 3.8 + 0.6 * size;
  return (
    <>
      {cards.map((card, index) => {
        const isSelected = selected.includes(card.id);
        return (
          <Chip
            key={card.id}
            seat={seat}
            value={card.value}
            x={(index - (count - 1) / 2) * pitch}
            y={isSelected ? y - 0.8 : y}
            size={size}
            look={card === held[0] ? 'stationed' : isSelected ? 'selected' : 'plain'}
          />
        );
      })}
      {cards.length < all.length && (
        <text x={((count - 1) / 2) * pitch + 1} y={y + 0.35 * size} className="island-name" fontSize={size}>
          +{all.length - cards.length}
        </text>
      )}
    </>
  );
}

const TownPiece = memo(function TownPiece({
  town: { owner, isFort, cards, strength, isBesieged },
  place,
  selected,
  leastText,
}: {
  town: TownView;
  place: Point;
  selected: number[];
  leastText: number;
}): ReactElement {
  const side = owner ?? (cards.length > 0 ? NEUTRAL : null);
  const colour = owner === null ? (isFort ? '#8b857c' : '#a99a82') : bannerOf(owner).colour;
  return (
    <Piece key={owner} place={place} className={owner === null ? undefined : 'island-taken'}>
      {owner !== null && (
        <ellipse cy={1.6} rx={6.6} ry={4} fill={colour} fillOpacity={0.4} stroke={colour} strokeWidth={0.4} />
      )}
      <Stamp sprite={isFort ? SPRITES.fort : SPRITES.town} size={side === null ? 8 : 9.5} color={colour} />
      {side !== null && !isBesieged && (
        <Garrison seat={side} cards={cards} selected={selected} size={Math.max(3.1, leastText)} />
      )}
      {owner !== null && !isBesieged && (
        <Seal seat={owner} x={6.4} y={-1.2} size={Math.max(4.8, 1.5 * leastText)} figure={strength} />
      )}
    </Piece>
  );
}, dequal);

export function Towns({ layout: { map }, leastText }: { layout: Layout; leastText: number }): ReactElement[] {
  const { town: open, cards } = useAtomValue(useField().controls.selectionAtom);
  return useSnapshot(selectTowns).map((town) => (
    <TownPiece
      key={town.id}
      town={town}
      place={at(map.towns, town.id)}
      selected={town.id === open ? cards : []}
      leastText={leastText}
    />
  ));
}

export function TownNames({
  layout: { map, field },
  leastText,
}: {
  layout: Layout;
  leastText: number;
}): ReactElement[] {
  const size = Math.max(2.5, leastText);
  const places = useMemo(() => namePlacesOf(map, field, size), [map, field, size]);
  return map.towns.map(({ name }, town) => (
    <text key={name} x={at(places, town).x} y={at(places, town).y} fontSize={size} className="island-name">
      {titleOf(name)}
    </text>
  ));
}
