import { motion } from 'framer-motion';
import { memo, type ReactElement, useRef, useState } from 'react';
import { comboOf } from '@/game/banana/combos';
import type { Cleared } from '@/game/banana/commands';
import { POINTS } from '@/game/banana/scoring';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { INK, PieceArt } from '../art/sheet';
import { useEvents } from '../hooks';
import { BLOW_SECONDS } from './Forge';
import { type Layout, moveTo, placeOf, traceOf } from './places';

function Flight({ clear, layout: { forge, scale } }: { clear: Cleared; layout: Layout }): ReactElement {
  const sparks = Math.min(16, 2 * clear.pieces.length);
  return (
    <>
      {clear.pieces.map(({ id, cell, ...piece }) => {
        const { x, y } = placeOf(cell);
        return (
          <motion.g
            key={id}
            initial={{ x, y }}
            animate={{
              x: [x, x, forge.x],
              y: [y, y, forge.y - 5 * scale],
              scale: [1, 1.35, 0.5],
              opacity: [1, 1, 1, 0],
            }}
            transition={{
              duration: BLOW_SECONDS,
              times: [0, 0.35, 1],
              ease: 'easeIn',
              opacity: { duration: BLOW_SECONDS, times: [0, 0.5, 0.95, 1] },
            }}
          >
            <PieceArt {...piece} size={7} />
          </motion.g>
        );
      })}
      <g
        transform={`${moveTo(forge)} scale(${scale}) translate(2 -6)`}
        stroke="#ffe9a8"
        strokeWidth={0.8}
        strokeLinecap="round"
      >
        {Array.from({ length: sparks }, (_, index) => (
          <g key={index} transform={`rotate(${-85 + (170 * index) / (sparks - 1)})`}>
            <motion.path
              d="M0-2v-4"
              initial={{ opacity: 0 }}
              animate={{ y: [0, -14 - ((index * 7) % 16)], opacity: [0, 1, 1, 0] }}
              transition={{ delay: BLOW_SECONDS, duration: 0.35, ease: 'easeOut' }}
            />
          </g>
        ))}
      </g>
    </>
  );
}

function callOf(clear: Cleared): string | undefined {
  if (clear.specialsLeft === 0 && clear.pieces.some(({ isSpecial }) => isSpecial)) return 'Every Special!';
  return comboOf(clear) ?? (clear.cascade > 1 ? `Cascade ${clear.cascade}` : undefined);
}

function Lettering({
  size,
  seconds,
  children,
}: {
  size: number;
  seconds: number;
  children: string;
}): ReactElement {
  return (
    <motion.text
      initial={{ scale: 1.6 }}
      animate={{ scale: 1, opacity: [1, 1, 1, 0] }}
      transition={{ opacity: { duration: seconds } }}
      className="font-display font-black italic"
      y={size / 3}
      fontSize={size}
      textAnchor="middle"
      fill="#fff6d6"
      stroke={INK}
      strokeWidth={size / 4.5}
      strokeLinejoin="round"
      paintOrder="stroke"
    >
      {children}
    </motion.text>
  );
}

const Strike = memo(function Strike({ clear, layout }: { clear: Cleared; layout: Layout }): ReactElement {
  return (
    <>
      <motion.path
        d={clear.lines.map(traceOf).join('')}
        fill="none"
        stroke="#ffd9a0"
        strokeWidth={6}
        strokeLinecap="round"
        initial={{ opacity: prefersReducedMotion() ? 0.35 : 0.9 }}
        animate={{ opacity: 0 }}
        transition={{ duration: 0.45 }}
      />
      {!prefersReducedMotion() && <Flight clear={clear} layout={layout} />}
      {clear.lines.map((line) => (
        <g key={String(line)} transform={moveTo(placeOf(line[line.length >> 1] ?? 0))}>
          <Lettering size={5.5} seconds={1.1}>{`+${POINTS.piece * line.length}`}</Lettering>
        </g>
      ))}
    </>
  );
});

/** Each clear flashes, flies to the anvil and is named there, clear of the board. */
export function Strikes({ layout }: { layout: Layout }): ReactElement {
  const count = useRef(0);
  const [strikes, setStrikes] = useState<{ key: number; clear: Cleared }[]>([]);
  const [call, setCall] = useState<{ key: number; text: string; sum: string }>();
  useEvents((clear) => {
    if (clear.type !== 'cleared') return;
    const key = count.current++;
    // A plain line's points are on the line itself.
    const text = callOf(clear) ?? (clear.won > POINTS.piece * clear.pieces.length ? 'White Heat' : undefined);
    // Only the last few are kept: a strike's animation is over before two more clears have come.
    setStrikes((old) => [...old.slice(-1), { key, clear }]);
    if (text) setCall({ key, text, sum: `+${clear.won}` });
  });
  return (
    <g>
      {strikes.map(({ key, clear }) => (
        <Strike key={key} clear={clear} layout={layout} />
      ))}
      {call && (
        <g
          key={`call ${call.key}`}
          transform={`${moveTo(layout.forge)} translate(0 ${-33 * layout.scale - 6})`}
        >
          <Lettering size={7} seconds={2}>
            {call.text}
          </Lettering>
          <g transform="translate(0 8)">
            <Lettering size={7} seconds={2}>
              {call.sum}
            </Lettering>
          </g>
        </g>
      )}
    </g>
  );
}
