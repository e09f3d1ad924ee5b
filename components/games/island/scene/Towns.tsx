import { motion } from 'framer-motion';
import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { at } from '@/game/island/at';
import { type IslandMap, titleOf } from '@/game/island/map/format';
import type { State, Town } from '@/game/island/state';
import { fightAt } from '@/game/island/towns';
import { Chip, Seal, Stamp } from '../art/marks';
import { bannerOf } from '../art/palette';
import { SPRITES } from '../art/sheet';
import { useField, useSnapshot } from '../hooks';
import { strengthOf } from './places';

const SPRING = { type: 'spring', stiffness: 380, damping: 22 } as const;

export type TownView = Town & { strength: number; isBesieged: boolean };

export const selectTowns = (state: State): TownView[] =>
  state.towns.map((town) => ({
    ...town,
    strength: strengthOf(state.config.combat, town.cards),
    isBesieged: fightAt(state, town.id) !== undefined,
  }));

/** How wide a row of cards may be. */
const ROW = 19;

/** Where all the cards do not fit, the last place says how many more there are. */
function Garrison({
  seat,
  cards: all,
  size,
}: {
  seat: number;
  cards: Town['cards'];
  size: number;
}): ReactElement {
  const selected = useAtomValue(useField().controls.selectionAtom).cards;
  const room = Math.floor(ROW / (0.76 * size));
  const cards = all.length > room ? all.slice(0, room - 1) : all;
  const count = Math.min(room, all.length);
  const pitch = Math.min(1.06 * size, ROW / count);
  const y = 3.8 + 0.6 * size;
  return (
    <>
      {cards.map(({ id, value }, index) => {
        const x = (index - (count - 1) / 2) * pitch;
        const isSelected = selected.includes(id);
        return (
          <motion.g
            key={id}
            initial={{ x, y: 1, scale: 1.6 }}
            animate={{ x, y: isSelected ? y - 0.8 : y, scale: 1 }}
            transition={SPRING}
          >
            <Chip
              seat={seat}
              value={value}
              size={size}
              look={index === 0 ? 'stationed' : isSelected ? 'selected' : 'plain'}
            />
          </motion.g>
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

export function Towns({ map, leastText }: { map: IslandMap; leastText: number }): ReactElement {
  const towns = useSnapshot(selectTowns);
  return (
    <>
      {towns.map(({ id, owner, cards, strength, isBesieged }) => {
        const { x, y } = at(map.towns, id);
        const colour = owner === null ? '#a99a82' : bannerOf(owner).colour;
        return (
          <g key={id} transform={`translate(${x} ${y})`}>
            {owner !== null && (
              <ellipse
                cy={1.6}
                rx={6.6}
                ry={4}
                fill={colour}
                fillOpacity={0.4}
                stroke={colour}
                strokeWidth={0.4}
              />
            )}
            <motion.g
              key={owner}
              initial={{ scale: owner === null ? 1 : 1.7 }}
              animate={{ scale: 1 }}
              transition={SPRING}
            >
              <Stamp sprite={SPRITES.town} size={owner === null ? 8 : 9.5} color={colour} />
            </motion.g>
            {owner !== null && !isBesieged && (
              <>
                <Garrison seat={owner} cards={cards} size={Math.max(3.1, leastText)} />
                <Seal seat={owner} x={6.4} y={-1.2} size={Math.max(4.8, 1.5 * leastText)} figure={strength} />
              </>
            )}
          </g>
        );
      })}
      {/* Last, so that no neighbour's cards cover a name. */}
      {map.towns.map(({ name, x, y }) => (
        <text key={name} x={x} y={y - 4.6} fontSize={Math.max(2.5, leastText)} className="island-name">
          {titleOf(name)}
        </text>
      ))}
    </>
  );
}
