import { type CSSProperties, Fragment, type ReactElement } from 'react';
import { clamp, type Point } from '@/game/engine/math';
import { at } from '@/game/island/at';
import { carriersIn, lineOf } from '@/game/island/fights';
import type { Card, Carrier, State } from '@/game/island/state';
import type { Layout } from '../art/layout';
import { Chip, Seal, Stamp } from '../art/marks';
import { INK } from '../art/palette';
import { SPRITES } from '../art/sheet';
import { useField, useSnapshot } from '../hooks';
import { Piece } from './Piece';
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

/** A side's cards behind its first. */
function Queue({ seat, line, way }: Side & { way: number }): ReactElement {
  const shown = line.slice(0, SHOWN);
  return (
    <>
      {shown
        .map(
          ({ id, value }, index) =>
            index > 0 && (
              <Chip key={id} seat={seat} value={value} x={way * (5.2 + 2.7 * index)} size={2.85} />
            ),
        )
        .reverse()}
      <Seal seat={seat} x={way * (6.4 + 2.7 * shown.length)} size={3.6} figure={line.length} />
    </>
  );
}

const wayOf = (index: number): number => (index % 2 ? 1 : -1);
const rowOf = (index: number): number => ROW * Math.floor(index / 2);

export function Fights({ layout }: { layout: Layout }): ReactElement {
  const { state } = useField();
  const fights = useSnapshot(selectFights);
  return (
    <>
      {fights.map(({ id, duelAt, first, sides }) => {
        const { x, y } = arenaOf(state, layout, first);
        return (
          <Fragment key={id}>
            <Piece place={{ x, y }} className="island-fight">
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
                <g
                  key={side.seat}
                  transform={`translate(0 ${rowOf(index)})`}
                  opacity={side.isDuelling ? 1 : 0.7}
                >
                  <Queue {...side} way={wayOf(index)} />
                </g>
              ))}
            </Piece>
            {sides.map(({ seat, line: [front], isDuelling }, index) => (
              <Piece
                key={`${seat} ${duelAt}`}
                place={{ x: x + 4 * wayOf(index), y: y + rowOf(index) }}
                className={isDuelling ? 'island-lunge' : undefined}
                style={{ '--way': -wayOf(index) } as CSSProperties}
              >
                {front && <Chip seat={seat} value={front.value} size={4.6} />}
              </Piece>
            ))}
          </Fragment>
        );
      })}
    </>
  );
}
