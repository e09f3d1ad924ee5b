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

function Garrison({ seat, cards }: { seat: number; cards: Town['cards'] }): ReactElement {
  const selected = useAtomValue(useField().controls.selectionAtom).cards;
  const pitch = Math.min(3.3, 20 / cards.length);
  return (
    <>
      {cards.map(({ id, value }, index) => {
        const x = (index - (cards.length - 1) / 2) * pitch;
        const isSelected = selected.includes(id);
        return (
          <motion.g
            key={id}
            initial={{ x, y: 1, scale: 1.6 }}
            animate={{ x, y: isSelected ? 5 : 5.8, scale: 1 }}
            transition={SPRING}
          >
            <Chip
              {...{ seat, value }}
              size={3.1}
              look={index === 0 ? 'stationed' : isSelected ? 'selected' : 'plain'}
            />
          </motion.g>
        );
      })}
    </>
  );
}

export function Towns({ map }: { map: IslandMap }): ReactElement {
  const towns = useSnapshot(selectTowns);
  return (
    <>
      {towns.map(({ id, owner, cards, strength, isBesieged }) => {
        const { x, y, name } = at(map.towns, id);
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
            <text y={-5} className="island-name">
              {titleOf(name)}
            </text>
            {owner !== null && !isBesieged && (
              <>
                <Garrison seat={owner} cards={cards} />
                <Seal seat={owner} x={6.4} y={-1.2} size={4.8} figure={strength} />
              </>
            )}
          </g>
        );
      })}
    </>
  );
}
