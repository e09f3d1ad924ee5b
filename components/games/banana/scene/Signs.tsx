import { motion } from 'framer-motion';
import { useAtomValue } from 'jotai';
import { type ReactElement, useMemo } from 'react';
import type { Path } from '@/game/banana/board';
import { bonusTicksLeft } from '@/game/banana/bonus-paths';
import { bestSwap } from '@/game/banana/bot';
import type { State } from '@/game/banana/state';
import { placesOf } from '@/game/banana/swapping';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { deviceAtom } from '@/lib/client/input/device';
import { BONUS_TINT, MARKS, Stamp } from '../art/sheet';
import { useLive, useField, useSnapshot } from '../hooks';
import { moveTo, placeOf, signPlaceOf, sizeAt, traceOf } from './places';

const selectBonus = (state: State): Pick<State, 'bonus'> & { isFading: boolean } => ({
  bonus: state.bonus,
  isFading: bonusTicksLeft(state) < 3 * TICKS_PER_SECOND,
});

/** A bonus path's band lies under the pieces. */
export function BonusBand(): ReactElement | null {
  const { bonus, isFading } = useSnapshot(selectBonus);
  return (
    bonus && (
      <g fill="none" strokeLinecap="round" stroke={BONUS_TINT[bonus.kind]} opacity={isFading ? 0.45 : 1}>
        <path d={traceOf(bonus.path)} strokeWidth={8.6} opacity={0.4} />
        <path d={traceOf(bonus.path)} strokeWidth={1.8} />
      </g>
    )
  );
}

/** And its sign over them. */
export function BonusSign(): ReactElement | null {
  const { bonus } = useSnapshot(selectBonus);
  return (
    bonus && (
      <g key={String(bonus.path)} transform={moveTo(signPlaceOf(bonus.path))}>
        <motion.g initial={{ scale: 4, opacity: 0 }} animate={{ scale: 1, opacity: 1 }}>
          <Stamp sprite={MARKS[bonus.kind]} size={4.6} />
        </motion.g>
      </g>
    )
  );
}

function Pair({ path, dashes }: { path: Path; dashes: string }): ReactElement {
  return (
    <g fill="none" stroke="#fff" strokeWidth={0.55} strokeLinecap="round" strokeDasharray={dashes}>
      {path.map((cell) => (
        <circle key={cell} transform={moveTo(placeOf(cell))} r={0.6 * sizeAt(cell)} />
      ))}
    </g>
  );
}

const selectWaiting = (state: State): Path[] => state.waiting.map((order) => placesOf(state, order));

export function WaitingSwaps(): ReactElement[] {
  return useSnapshot(selectWaiting).map((path, index) => <Pair key={index} path={path} dashes="0 1.2" />);
}

/** With no line for this long, the board points one out. */
export const HINT_SECONDS = 8;

const selectStall = (state: State): { board: string | null } => ({
  board:
    state.phase === 'rest' && state.tick - state.hammeredAt >= HINT_SECONDS * TICKS_PER_SECOND
      ? String(state.board.map(({ id }) => id))
      : null,
});

export function Hint(): ReactElement | null {
  const field = useField();
  const { board } = useLive(selectStall);
  const path = useMemo(() => board && bestSwap(field.state), [field, board]);
  if (!path) return null;
  return (
    <motion.g data-hint={path} initial={{ opacity: 0 }} animate={{ opacity: 1 }}>
      <path
        d={traceOf(path)}
        fill="none"
        stroke="#fff"
        strokeWidth={8.4}
        strokeLinecap="round"
        opacity={0.22}
      />
      <Pair path={path} dashes="2 1.3" />
    </motion.g>
  );
}

/** Corners round the piece that the keys are on, and a ring round one that is held. */
export function Cursor(): ReactElement {
  const { cell, isHeld, isSteered } = useAtomValue(useField().controls.cursorAtom);
  const device = useAtomValue(deviceAtom);
  return (
    <motion.g
      initial={false}
      animate={{ ...placeOf(cell) }}
      transition={{ duration: isSteered ? 0.07 : 0 }}
      fill="none"
      stroke="#fff"
      strokeWidth={0.7}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {isHeld && <circle r={0.62 * sizeAt(cell)} fill="#fff" fillOpacity={0.25} />}
      {isSteered && device !== 'touch' && !isHeld && (
        <path d="M-4.2-2v-2.2h2.2M2-4.2h2.2v2.2M4.2 2v2.2H2M-2 4.2h-2.2V2" />
      )}
    </motion.g>
  );
}
