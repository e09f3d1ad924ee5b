import { useDrag } from '@use-gesture/react';
import { useAtom } from 'jotai';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useId, useMemo, useRef, useState } from 'react';
import { clamp, distance, type Point } from '@/game/engine/math';
import { cellsOf } from '@/game/outbreak/lattice/picture';
import { CELL, FIELD, LINE } from '@/game/outbreak/measures';
import { announce } from '@/lib/client/announce';
import { notify } from '@/lib/client/notices';
import { LatticeShape } from '../campaign/LevelPicture';
import { handAtom, nameOfSign, PAINTS, signOf } from './brushes';
import { type Canvas, fill, latticeAt, move, paint, planOf, TOP } from './edits';
import { cellsIn, isAt, placeAt, pointAt } from './grid';
import { TOOLS, withPaint } from './Palette';
import { warningsOf } from './warnings';

const HEIGHT = 850;
const PAN = 400;
const NUDGE = 5;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  canvas: Canvas;
  /** Whether a board is within the level's bounds. It tells the player why, if it is not. */
  accepts(canvas: Canvas): boolean;
  onChange(canvas: Canvas): void;
}

/** The field itself, to draw on. A stroke is one change. */
export function EditorField({ canvas, accepts, onChange }: Props): ReactElement {
  const [hand, setHand] = useAtom(handAtom);
  const { tool, top, isMirrored } = hand;
  const [stroke, setStroke] = useState<Canvas>();
  const [cursor, setCursor] = useState<Point>({ x: FIELD.width / 2, y: 130 });
  const svg = useRef<SVGSVGElement>(null);
  const gridId = useId();
  const shown = stroke ?? canvas;
  const plan = planOf(shown);
  const warnings = useMemo(() => warningsOf(shown.board), [shown.board]);

  function apply(before: Canvas, point: Point, sign: string | null): Canvas {
    return (isMirrored ? [point, { ...point, x: FIELD.width - point.x }] : [point]).reduce((old, each) => {
      const next = tool === 'fill' && sign ? fill(old, each, sign) : paint(old, each, sign);
      if (typeof next === 'string') notify({ text: next });
      return typeof next !== 'string' && accepts(next) ? next : old;
    }, before);
  }
  const sign = tool === 'erase' ? null : signOf(hand);

  const bind = useDrag(
    ({ xy: [x, y], first, last, memo }) => {
      const point = new DOMPoint(x, y).matrixTransform(svg.current?.getScreenCTM()?.inverse());
      const held =
        tool === 'move' ? { ...canvas, chosen: latticeAt(canvas, point) ?? canvas.chosen } : canvas;
      const { start, from, origin, drawn } = (memo ?? {
        start: point,
        from: point,
        origin: held,
        drawn: held,
      }) as Record<'start' | 'from', Point> & Record<'origin' | 'drawn', Canvas>;
      let next = drawn;
      if (tool === 'move')
        next = move(origin, {
          x: NUDGE * Math.round((point.x - start.x) / NUDGE),
          y: NUDGE * Math.round((point.y - start.y) / NUDGE),
        });
      else if (first || tool !== 'fill') {
        // A quick finger skips cells between two events.
        const steps = Math.max(1, Math.ceil(distance(from, point) / 20));
        for (let step = 1; step <= steps; step++)
          next = apply(
            next,
            {
              x: from.x + ((point.x - from.x) * step) / steps,
              y: from.y + ((point.y - from.y) * step) / steps,
            },
            sign,
          );
      }
      setStroke(last ? undefined : next);
      if (last) onChange(next);
      return { start, from: point, origin, drawn: next };
    },
    { pointer: { keys: false } },
  );

  function moveCursor(way: Point, paints: boolean): void {
    const next = {
      x: clamp(cursor.x + way.x * CELL.width, 25, FIELD.width - 25),
      y: clamp(cursor.y + way.y * CELL.height, TOP, LINE - CELL.height),
    };
    setCursor(next);
    if (next.y < top + 20 || next.y > top + HEIGHT - 20)
      setHand({ ...hand, top: clamp(top + way.y * PAN, TOP, 0) });
    if (paints) return onChange(apply(canvas, pointAt(plan, placeAt(plan, next)), sign));
    const under = planOf({ ...canvas, chosen: latticeAt(canvas, next) ?? canvas.chosen });
    const cell = cellsIn(under).find(isAt(placeAt(under, next)));
    announce(
      `${cell ? nameOfSign(cell.sign) : 'Empty'}, column ${Math.round(next.x / CELL.width)}, row ${Math.round(next.y / CELL.height)}`,
    );
  }

  const marked = pointAt(plan, placeAt(plan, cursor));
  function onKey(event: KeyboardEvent): void {
    const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
    const way = ARROWS[key];
    const picked = PAINTS[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
    const taken = TOOLS.find((each) => each.key === key.toLowerCase())?.tool;
    if (ctrlKey || metaKey || altKey) return;
    if (way && tool === 'move')
      onChange(
        move(canvas, { x: way.x * NUDGE * (shiftKey ? 5 : 1), y: way.y * NUDGE * (shiftKey ? 5 : 1) }),
      );
    else if (way) moveCursor(way, shiftKey);
    else if (key === ' ' || key === 'Enter') onChange(tool === 'move' ? canvas : apply(canvas, marked, sign));
    else if (key === 'Delete' || key === 'Backspace') onChange(apply(canvas, marked, null));
    else if (picked) setHand(withPaint(hand, { paint: picked }));
    else if (taken) setHand({ ...hand, tool: taken });
    else if (key.toLowerCase() === 'm') setHand({ ...hand, isMirrored: !isMirrored });
    else return;
    event.preventDefault();
  }

  const gridX = plan.x + ((cellsOf(plan.rows[0] ?? '.').length + 1) % 2) * (CELL.width / 2);
  return (
    <div className="relative mx-auto aspect-75/85 h-full max-w-full">
      <svg
        ref={svg}
        {...bind()}
        role="application"
        tabIndex={0}
        aria-label="Field. Arrows move the cursor, Space paints, and Shift with an arrow draws a line."
        viewBox={`0 ${top} ${FIELD.width} ${HEIGHT}`}
        className={`group absolute size-full touch-none rounded-xl border border-line bg-[#0b0e2a] forced-color-adjust-none select-none not-focus-visible:outline-none ${tool === 'move' ? 'cursor-move' : 'cursor-crosshair'}`}
        onKeyDown={onKey}
      >
        <pattern
          id={gridId}
          patternUnits="userSpaceOnUse"
          x={gridX - 12.5}
          y={plan.y - CELL.height / 2}
          width={CELL.width}
          height={2 * CELL.height}
        >
          <circle cx={12.5} cy={CELL.height / 2} r={3} fill="#4a5294" />
          <circle cx={37.5} cy={1.5 * CELL.height} r={3} fill="#4a5294" />
        </pattern>
        <rect y={TOP} width={FIELD.width} height={-TOP} fill="#1d1440" />
        <rect y={TOP} width={FIELD.width} height={780 - TOP} fill={`url(#${gridId})`} />
        {isMirrored && <path d={`M${FIELD.width / 2} ${TOP}V${LINE}`} stroke="#4df0d266" strokeWidth={3} />}
        <path d={`M0 ${LINE + 23}H${FIELD.width}`} stroke="#ff6b78" strokeWidth={4} strokeDasharray="16 14" />
        {top < 0 && (
          <text x={14} y={-14} fontSize={26} fill="#a9b2dd">
            Above the field, until it sinks in
          </text>
        )}
        {shown.board.lattices.map((each, index) => (
          <g key={index} opacity={index === shown.chosen ? 1 : 0.5}>
            <LatticeShape {...each} />
          </g>
        ))}
        {warnings.map(({ x, y, kind }, index) => (
          <g
            key={index}
            data-warning={kind}
            transform={`translate(${x} ${y})`}
            fill="none"
            stroke={kind === 'falls' ? '#ff6b78' : '#ffcf70'}
            strokeWidth={4}
          >
            <circle r={25} strokeDasharray={kind === 'falls' ? undefined : '7 6'} />
            {kind === 'falls' && <path d="M-9 27 0 36 9 27" />}
          </g>
        ))}
        <circle
          cx={marked.x}
          cy={marked.y}
          r={29}
          fill="none"
          stroke="#fff"
          strokeWidth={4}
          className="hidden group-focus-visible:block"
        />
      </svg>
      <div className="absolute right-1 bottom-1 flex gap-1">
        {top < 0 && (
          <button
            aria-label="Look lower"
            className="button bg-night/80 px-0"
            onClick={() => setHand({ ...hand, top: top + PAN })}
          >
            <ChevronDown />
          </button>
        )}
        <button
          aria-label="Look higher"
          className="button bg-night/80 px-0"
          disabled={top <= TOP}
          onClick={() => setHand({ ...hand, top: top - PAN })}
        >
          <ChevronUp />
        </button>
      </div>
    </div>
  );
}
