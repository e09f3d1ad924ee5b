import { type ReactElement, useId } from 'react';
import { FIELD } from '@/game/outbreak/measures';
import { SPILL, stars, WIDE } from './land';

export interface PlaceProps {
  /** The steps of the city's lights that are still on. */
  lit: number;
}

/** Colours from the top of the field to its foot, evenly spaced. */
export function Sky({ colours }: { colours: string[] }): ReactElement {
  const id = useId();
  return (
    <>
      <linearGradient id={id} gradientUnits="userSpaceOnUse" x2={0} y2={FIELD.height}>
        {colours.map((colour, index) => (
          <stop key={index} offset={index / (colours.length - 1)} stopColor={colour} />
        ))}
      </linearGradient>
      <rect {...WIDE} y={-SPILL} height={FIELD.height + SPILL} fill={`url(#${id})`} />
    </>
  );
}

const FAR_STARS = stars('far', 700, 700);
const NEAR_STARS = stars('near', 110, 560);

export function Stars(): ReactElement {
  return (
    <g strokeLinecap="round">
      <path d={FAR_STARS} stroke="#b3bfff" strokeWidth={1.6} opacity={0.45} />
      <path d={NEAR_STARS} stroke="#f0f3ff" strokeWidth={2.8} opacity={0.6} />
    </g>
  );
}

interface GlowProps {
  x: number;
  y: number;
  rx: number;
  ry?: number;
  colour: string;
  strength: number;
  angle?: number;
}

export function Glow({ x, y, rx, ry = rx, colour, strength, angle = 0 }: GlowProps): ReactElement {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stopColor={colour} stopOpacity={strength} />
        <stop offset={0.45} stopColor={colour} stopOpacity={0.35 * strength} />
        <stop offset={1} stopColor={colour} stopOpacity={0} />
      </radialGradient>
      <ellipse rx={rx} ry={ry} transform={`translate(${x} ${y})rotate(${angle})`} fill={`url(#${id})`} />
    </>
  );
}

/** Thickens downward, between two rows of scenery. */
export function Mist({
  top,
  foot = FIELD.height,
  colour,
  strength,
}: {
  top: number;
  foot?: number;
  colour: string;
  strength: number;
}): ReactElement {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2={0} y2={1}>
        <stop stopColor={colour} stopOpacity={0} />
        <stop offset={1} stopColor={colour} stopOpacity={strength} />
      </linearGradient>
      <rect {...WIDE} y={top} height={foot - top} fill={`url(#${id})`} />
    </>
  );
}
