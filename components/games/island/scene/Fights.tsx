import { motion } from 'framer-motion';
import type { ReactElement } from 'react';
import { clamp, type Point } from '@/game/engine/math';
import { at } from '@/game/island/at';
import { carriersIn, lineOf } from '@/game/island/fights';
import type { Card, Carrier, State } from '@/game/island/state';
import type { Layout } from '../art/layout';
import { Chip, Seal, Stamp } from '../art/marks';
import { INK } from '../art/palette';
import { SPRITES } from '../art/sheet';
import { useField, useSnapshot } from '../hooks';
import { placeOf } from './places';

/** Cards shown of each side. Its seal counts them all. */
const SHOWN = 4;
const ROW = 7.4;

interface Side {
  seat: number;
  line: Card[];
  isDuelling: boolean;
}

interface FightView {
  id: number;
  duelAt: number;
  first: Carrier;
  sides: Side[];
}

const selectFights = (state: State): FightView[] =>
  state.fights.map((fight) => ({
    id: fight.id,
    duelAt: fight.duelAt,
    first: at(carriersIn(state, fight), 0),
    sides: fight.sides
      .map((seat, turn) => ({ seat, line: lineOf(state, fight, seat), isDuelling: turn < 2 }))
      .sort((a, b) => a.seat - b.seat),
  }));

/** Fights are drawn a little below their place, clear of a town's roofs, and within the field. */
export function arenaOf(state: State, { map, field }: Layout, carrier: Carrier): Point {
  const { x, y } = placeOf(state, map, carrier);
  return { x: clamp(x, 17, field.width - 17), y: Math.min(y + 4.5, field.height - 5) };
}

function Line({ seat, line, isDuelling, way, duelAt }: Side & { way: number; duelAt: number }): ReactElement {
  const shown = line.slice(0, SHOWN);
  return (
    <g opacity={isDuelling ? 1 : 0.7}>
      {shown
        .map(({ id, value }, index) => {
          const x = way * (index === 0 ? 4 : 5.2 + 2.7 * index);
          const lunges = index === 0 && isDuelling;
          return (
            <motion.g
              key={id}
              initial={false}
              animate={{ x, scale: index === 0 ? 1 : 0.62 }}
              transition={{ duration: 0.18 }}
            >
              <motion.g
                key={lunges ? duelAt : 0}
                initial={{ x: 0, rotate: 0 }}
                animate={lunges ? { x: -way * 1.6, rotate: -way * 12 } : undefined}
                transition={{ duration: 0.58, ease: 'backIn' }}
              >
                <Chip seat={seat} value={value} size={4.6} />
              </motion.g>
            </motion.g>
          );
        })
        .reverse()}
      <Seal seat={seat} x={way * (6.4 + 2.7 * shown.length)} size={3.6} figure={line.length} />
    </g>
  );
}

export function Fights({ layout }: { layout: Layout }): ReactElement {
  const { state } = useField();
  const fights = useSnapshot(selectFights);
  return (
    <>
      {fights.map(({ id, duelAt, first, sides }) => {
        const { x, y } = arenaOf(state, layout, first);
        return (
          <g key={id} data-fight transform={`translate(${x} ${y})`}>
            <rect
              x={-7.5}
              y={-4}
              width={15}
              height={0.6 + ROW * Math.ceil(sides.length / 2)}
              rx={2.5}
              fill={INK}
              opacity={0.8}
            />
            <Stamp sprite={SPRITES.swords} y={-4.6} size={5} />
            {sides.map((side, index) => (
              <g key={side.seat} transform={`translate(0 ${ROW * Math.floor(index / 2)})`}>
                <Line {...side} way={index % 2 ? 1 : -1} duelAt={duelAt} />
              </g>
            ))}
          </g>
        );
      })}
    </>
  );
}
