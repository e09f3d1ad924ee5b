import { memo, type ReactElement, useId } from 'react';
import { FIELD, LAST_WAVE, MAX_INFECTION } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { useLive } from '../hooks';
import { Capital, Sunrise } from './Capital';
import { Fjord } from './Fjord';
import { Harbour } from './Harbour';
import { SPILL, WIDE } from './land';
import { Orbit } from './Orbit';
import { Glow, Mist } from './parts';
import { LIGHT_STEPS } from './Skyline';

export const PLACES = [Harbour, Fjord, Capital, Orbit] as const;
const { width, height } = FIELD;

/** From the last boss's fall until the run goes on. */
export function isSunrise({ wave, phase }: State): boolean {
  return wave === LAST_WAVE && phase !== 'playing';
}

const selectLook = (state: State): { act: number; sickness: number; fog: number; isDay: boolean } => ({
  act: state.place,
  // In steps, since each one repaints the backdrop.
  sickness: Math.round((LIGHT_STEPS * state.infection) / MAX_INFECTION),
  fog: state.tuning.fogDepth,
  isDay: isSunrise(state),
});

function Fog({ depth }: { depth: number }): ReactElement {
  return (
    <>
      <rect {...WIDE} y={-SPILL} height={SPILL + depth - 90} fill="#39456b" />
      <g transform={`translate(0 ${2 * depth - 30})scale(1 -1)`}>
        <Mist top={depth - 100} foot={depth + 61} colour="#39456b" strength={1} />
      </g>
      {Array.from({ length: 14 }, (_, index) => (
        <Glow
          key={index}
          x={200 * index - 900}
          y={depth - 40 - 90 * (index % 3)}
          rx={280}
          ry={70}
          colour="#8d9cc4"
          strength={0.4}
        />
      ))}
    </>
  );
}

function Ground(): ReactElement {
  return (
    <>
      <rect {...WIDE} y={height - 8} height={2 * SPILL} fill="#060818" />
      <path d={`M${WIDE.x} ${height - 4}h${WIDE.width}`} stroke="#39437c" strokeWidth={8} />
      <path d={`M0 ${height - 7}h${width}`} stroke="#4df0d2" strokeWidth={2} />
    </>
  );
}

/** The walls that shots bank off, and the shade beyond them. */
const Arena = memo(function Arena(): ReactElement {
  const id = useId();
  const wall = (
    <>
      <rect x={-SPILL} y={-SPILL} width={SPILL} height={height + SPILL} fill="#04051a" opacity={0.42} />
      <rect y={-SPILL} width={26} height={height + SPILL} fill={`url(#${id})`} />
      <path d={`M0 ${-SPILL}V${height}`} stroke="#8ff7e6" strokeWidth={3} opacity={0.75} />
      <path d={`M-5 0V${height}`} stroke="#8ff7e6" strokeWidth={7} strokeDasharray="3 47" opacity={0.5} />
      <path d="M0 1000V880L-10 868-16 930-34 1000Z" fill="#39437c" stroke="#6672ad" strokeWidth={2} />
    </>
  );
  return (
    <>
      <linearGradient id={id}>
        <stop stopColor="#4df0d2" stopOpacity={0.2} />
        <stop offset={1} stopColor="#4df0d2" stopOpacity={0} />
      </linearGradient>
      {wall}
      <g transform={`translate(${width})scale(-1 1)`}>{wall}</g>
      <Ground />
    </>
  );
});

/** The act's place. Its lights go out and its air thickens as the infection rises. */
export function Backdrop(): ReactElement {
  const { act, sickness, fog, isDay } = useLive(selectLook);
  const Place = PLACES[act] ?? Harbour;
  const frame = { 'aria-hidden': true, viewBox: `0 0 ${width} ${height}` };
  return (
    <>
      <svg key={act} {...frame} className="outbreak-backdrop">
        <Place lit={LIGHT_STEPS - sickness} />
        {sickness > 0 && <Mist top={900 - 130 * sickness} colour="#a3b23a" strength={0.08 * sickness} />}
        {fog > 0 && <Fog depth={fog} />}
        <Arena />
      </svg>
      {isDay && (
        <svg {...frame} className="outbreak-backdrop [animation-duration:2.5s]!">
          <Sunrise lit={LIGHT_STEPS} />
          <Ground />
        </svg>
      )}
    </>
  );
}
