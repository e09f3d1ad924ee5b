import { memo, type ReactElement, useId } from 'react';
import { FIELD } from '@/game/kuvid/measures';
import { skyline, SPILL, stars } from '../../elements/scenery';

const ROWS = [
  { ...skyline('far', [150, 330], [34, 64], 2, 0.2), fill: '#123650', glow: 0.3 },
  { ...skyline('middle', [95, 235], [44, 84], 3, 0.2), fill: '#0d2340', glow: 0.38 },
  { ...skyline('near', [40, 135], [60, 120], 4, 0.17), fill: '#080f26', glow: 0.45 },
];
const FAR_STARS = stars('far stars', 900);
const NEAR_STARS = stars('near stars', 130);
const WIDE = { x: -SPILL, width: FIELD.width + 2 * SPILL };
const ACROSS = (y: number): string => `M${WIDE.x} ${y}h${WIDE.width}`;

function Kuripton({ id }: { id: string }): ReactElement {
  const rings = (sweep: 0 | 1): ReactElement => (
    <g fill="none" stroke="#a79be8">
      <path d={`M-112 0A112 25 0 0 ${sweep} 112 0`} strokeWidth={9} opacity={0.3} />
      <path d={`M-130 0A130 32 0 0 ${sweep} 130 0`} strokeWidth={3} opacity={0.25} />
    </g>
  );
  return (
    <g transform="translate(1020 135)rotate(-18)">
      <radialGradient id={`${id}planet`} cx={0.3} cy={0.25} r={0.85}>
        <stop stopColor="#6d5fc4" />
        <stop offset={0.55} stopColor="#2f2a78" />
        <stop offset={1} stopColor="#0e0f30" />
      </radialGradient>
      <circle r={210} fill={`url(#${id}nebula)`} />
      {rings(1)}
      <circle r={62} fill={`url(#${id}planet)`} />
      <path
        d="M-53-30Q0-16 53-30M-60-11Q0 4 60-11M-50 35Q0 48 50 35"
        fill="none"
        stroke="#c9bfff"
        strokeWidth={6}
        opacity={0.08}
      />
      {rings(0)}
      <circle cx={-158} cy={-58} r={9} fill={`url(#${id}planet)`} />
    </g>
  );
}

/** Night over a city. It spills past the field, so that it fills a window of any shape. */
export const Backdrop = memo(function Backdrop(): ReactElement {
  const id = useId();
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${FIELD.width} ${FIELD.height}`}
      className="pointer-events-none absolute size-full overflow-visible"
    >
      <linearGradient id={`${id}sky`} gradientUnits="userSpaceOnUse" x2={0} y2={FIELD.height}>
        <stop stopColor="#07081d" />
        <stop offset={0.4} stopColor="#10143c" />
        <stop offset={0.7} stopColor="#123256" />
        <stop offset={1} stopColor="#17747c" />
      </linearGradient>
      <radialGradient id={`${id}nebula`}>
        <stop stopColor="#6a4be0" stopOpacity={0.2} />
        <stop offset={1} stopColor="#6a4be0" stopOpacity={0} />
      </radialGradient>
      <linearGradient id={`${id}mist`} x2={0} y2={1}>
        <stop stopColor="#1fa39d" stopOpacity={0} />
        <stop offset={1} stopColor="#1fa39d" stopOpacity={0.2} />
      </linearGradient>

      <rect {...WIDE} y={-SPILL * 2} height={FIELD.height + SPILL * 2} fill={`url(#${id}sky)`} />
      <ellipse
        cx={240}
        cy={230}
        rx={520}
        ry={170}
        transform="rotate(-20 240 230)"
        fill={`url(#${id}nebula)`}
        opacity={0.7}
      />
      <path d={FAR_STARS} stroke="#9fb0ff" strokeWidth={1.4} strokeLinecap="round" opacity={0.45} />
      <path d={NEAR_STARS} stroke="#e6ecff" strokeWidth={2.4} strokeLinecap="round" opacity={0.6} />
      <Kuripton id={id} />
      {ROWS.map(({ walls, warmWindows, coolWindows, fill, glow }) => (
        <g key={fill}>
          <rect {...WIDE} y={FIELD.height - 200} height={200} fill={`url(#${id}mist)`} />
          <path d={walls} fill={fill} />
          <path d={warmWindows} fill="#ffdf9e" opacity={glow} />
          <path d={coolWindows} fill="#8fe9f0" opacity={glow} />
        </g>
      ))}

      <rect {...WIDE} y={FIELD.height} height={SPILL * 3} fill="#060818" />
      <path d={ACROSS(FIELD.height + 12)} stroke="#1c2350" strokeWidth={12} strokeDasharray="10 20" />
      <path d={ACROSS(FIELD.height + 3)} stroke="#39437c" strokeWidth={6} />
      <path d={`M0 ${FIELD.height + 1}h${FIELD.width}`} stroke="#4df0d2" strokeWidth={2} opacity={0.8} />
      <path
        d={`M0 ${FIELD.height}V0H${FIELD.width}V${FIELD.height}`}
        fill="none"
        stroke="#7d8cf0"
        strokeWidth={1.5}
        opacity={0.28}
      />
    </svg>
  );
});
