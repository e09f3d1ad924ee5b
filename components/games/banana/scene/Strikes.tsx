import { type CSSProperties, memo, type ReactElement, useRef, useState } from 'react';
import { type Cell, cellAt, ringOf, spokeOf } from '@/game/banana/board';
import { comboOf } from '@/game/banana/combos';
import type { Cleared } from '@/game/banana/commands';
import { type Blast, MOST_TIMES } from '@/game/banana/forging';
import { POINTS } from '@/game/banana/scoring';
import type { Point } from '@/game/engine/math';
import { PieceArt } from '../art/sheet';
import { useEvents, useField } from '../hooks';
import { TOOL_NAMES } from '../tool-names';
import { BLOW_SECONDS } from './Forge';
import { BOX, type Layout, placeOf, traceOf, translationTo } from './places';

/** More would only hide one another. */
const MOST_FLYING = 16;

function callOf(clear: Cleared, isForging: boolean): string | undefined {
  const { blasts, forged, cascade } = clear;
  if (clear.specialsLeft === 0 && clear.pieces.some(({ isSpecial }) => isSpecial)) return 'Every Special!';
  if (blasts.length > 1) return `Chain × ${Math.min(MOST_TIMES, blasts.length)}`;
  if (blasts[0]) return `${TOOL_NAMES[blasts[0].tool]}!`;
  if (forged[0]) return `${TOOL_NAMES[forged[0].tool]} forged`;
  if (cascade > 1) return isForging ? `Cascade × ${Math.min(MOST_TIMES, cascade)}` : `Cascade ${cascade}`;
  // A plain line's points are on the line itself.
  return comboOf(clear) ?? (clear.won > POINTS.piece * clear.pieces.length ? 'White Heat' : undefined);
}

/** Along each spoke or round each ring that it takes, or out to each piece of its colour. */
function traceOfBlast({ cell, tool, cells }: Blast): string {
  const line = (from: Cell, to: Cell): string =>
    `M${placeOf(from).x} ${placeOf(from).y}L${placeOf(to).x} ${placeOf(to).y}`;
  return cells
    .map((each) => {
      if (tool === 'colour') return line(cell, each);
      if (tool === 'spoke') return line(cellAt(0, spokeOf(each)), each);
      return traceOf([each, cellAt(ringOf(each), spokeOf(each) + 1)]);
    })
    .join('');
}

function Call({
  at,
  size,
  seconds,
  children,
}: {
  at: Point;
  size: number;
  seconds: number;
  children: string[];
}): ReactElement {
  const [left, top] = [at.x, at.y].map((along) => `${50 + (100 * along) / BOX}%`);
  return (
    <p
      className="banana-call"
      style={
        { left, top, fontSize: `calc(${size} * var(--unit))`, '--seconds': `${seconds}s` } as CSSProperties
      }
    >
      {children.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </p>
  );
}

const Strike = memo(function Strike({ clear, layout }: { clear: Cleared; layout: Layout }): ReactElement {
  const { forge, scale } = layout;
  const to = translationTo({ x: forge.x, y: forge.y - 5 * scale });
  return (
    <>
      <svg
        viewBox="-50 -50 100 100"
        className="banana-flash absolute -top-[450%] -left-[450%] size-[1000%]"
        fill="none"
        strokeLinecap="round"
      >
        <path d={clear.lines.map(traceOf).join('')} stroke="#ffd9a0" strokeWidth={6} />
        {clear.blasts.map((blast) => (
          <path
            key={blast.cell}
            d={traceOfBlast(blast)}
            stroke="#fff"
            strokeWidth={blast.tool === 'colour' ? 1.4 : 6}
          />
        ))}
      </svg>
      {clear.pieces.slice(0, MOST_FLYING).map(({ id, cell, colour }) => (
        <div
          key={id}
          className="banana-flight"
          style={
            {
              '--from': translationTo(placeOf(cell)),
              '--to': to,
              '--seconds': `${BLOW_SECONDS}s`,
            } as CSSProperties
          }
        >
          <svg viewBox={`${-BOX / 2} ${-BOX / 2} ${BOX} ${BOX}`}>
            <PieceArt colour={colour} size={7} />
          </svg>
        </div>
      ))}
      {clear.lines.map((line) => (
        <Call key={String(line)} at={placeOf(line[line.length >> 1] ?? 0)} size={5.5} seconds={1.1}>
          {[`+${POINTS.piece * line.length}`]}
        </Call>
      ))}
    </>
  );
});

/** Each clear flashes, flies to the anvil and is named there, the larger the longer its cascade. */
export function Strikes({ layout }: { layout: Layout }): ReactElement {
  const { forging } = useField().state.config;
  const count = useRef(0);
  const [strikes, setStrikes] = useState<{ key: number; clear: Cleared }[]>([]);
  const [call, setCall] = useState<{ key: number; size: number; lines: string[] }>();
  useEvents((clear) => {
    if (clear.type !== 'cleared') return;
    const key = count.current++;
    const text = callOf(clear, forging);
    // Only the last few are kept: a strike's animation is over before two more clears have come.
    setStrikes((old) => [...old.slice(-1), { key, clear }]);
    const size = Math.min(10.5, 5.5 + 1.2 * (clear.cascade + clear.blasts.length));
    if (text) setCall({ key, size, lines: [text, `+${clear.won}`] });
  });
  const { forge, scale } = layout;
  return (
    <>
      {strikes.map(({ key, clear }) => (
        <Strike key={key} clear={clear} layout={layout} />
      ))}
      {call && (
        <Call
          key={`call ${call.key}`}
          at={{ x: forge.x, y: forge.y - 33 * scale - 2 }}
          size={call.size}
          seconds={2}
        >
          {call.lines}
        </Call>
      )}
    </>
  );
}
