import { type ReactElement, useId } from 'react';
import { stars, WIDE } from './land';
import { Glow, Mist, type PlaceProps, Sky, Stars } from './parts';
import { rowOf, Skyline } from './Skyline';

const SHORE = 900;
const DECK = 925;
const FAR = rowOf('harbour far', [120, 300], [30, 56], 2, 0.25);
const NEAR = rowOf('harbour near', [50, 190], [40, 76], 3, 0.3);
const SPAN = 560;
const TOWERS = [-2, -1, 0, 1, 2, 3].map((index) => 95 + SPAN * index);
const CABLES = TOWERS.map((x) => `M${x} 770q${SPAN / 2} 280 ${SPAN} 0`).join('');
const HANGERS = TOWERS.flatMap((x) =>
  Array.from({ length: 19 }, (_, index) => (index + 1) / 20).map(
    (share) => `M${x + SPAN * share} ${(770 + 560 * share * (1 - share)).toFixed()}V${DECK}`,
  ),
).join('');
const RIPPLES = stars('ripples', 420, 0).replaceAll('h0', 'h16');

function Kuripton(): ReactElement {
  const id = useId();
  const rings = (sweep: 0 | 1): ReactElement => (
    <g fill="none" stroke="#a79be8">
      <path d={`M-190 0A190 40 0 0 ${sweep} 190 0`} strokeWidth={16} opacity={0.16} />
      <path d={`M-222 0A222 52 0 0 ${sweep} 222 0`} strokeWidth={4} opacity={0.16} />
    </g>
  );
  return (
    <g transform="translate(640 250)rotate(-20)">
      <radialGradient id={id} cx={0.25} cy={0.2} r={0.9}>
        <stop stopColor="#4a44a0" />
        <stop offset={0.5} stopColor="#221f63" />
        <stop offset={1} stopColor="#0d1033" />
      </radialGradient>
      {rings(1)}
      <circle r={108} fill={`url(#${id})`} />
      <path
        d="M-92-52Q0-28 92-52M-104-18Q0 8 104-18M-86 62Q0 84 86 62"
        fill="none"
        stroke="#c9bfff"
        strokeWidth={10}
        opacity={0.05}
      />
      {rings(0)}
    </g>
  );
}

/** The first act: a bay at night, with a bridge before the city. */
export function Harbour({ lit }: PlaceProps): ReactElement {
  return (
    <>
      <Sky colours={['#06071c', '#0d1138', '#131f52', '#14466a', '#1b8c8c']} />
      <Glow x={120} y={330} rx={640} ry={190} angle={-28} colour="#6a4be0" strength={0.22} />
      <Stars />
      <Kuripton />
      <Glow x={375} y={SHORE} rx={900} ry={260} colour="#4df0d2" strength={0.25} />
      <Skyline row={FAR} foot={SHORE} wall="#15405c" light="#8fe9f066" lit={lit} />
      <Mist top={720} foot={SHORE} colour="#1fa39d" strength={0.3} />
      <Skyline row={NEAR} foot={SHORE} wall="#0d2443" light="#ffdf9e88" lit={lit} />
      <rect {...WIDE} y={SHORE} height={100} fill="#0b2c48" />
      <path
        d={RIPPLES}
        transform="translate(0 995)scale(1 0.46)"
        stroke="#ffdf9e"
        strokeWidth={3}
        opacity={0.06 * lit}
      />
      <Mist top={SHORE} colour="#050a1e" strength={0.7} />
      <g fill="none" stroke="#070d24">
        <path d={HANGERS} strokeWidth={1.5} />
        <path d={CABLES} strokeWidth={4} />
        <path
          d={TOWERS.map(
            (x) => `M${x - 9} 1000V756M${x + 9} 1000V756M${x - 9} 776h18m-18 44h18m-18 50h18`,
          ).join('')}
          strokeWidth={7}
        />
        <path d={`M${WIDE.x} ${DECK}h${WIDE.width}`} strokeWidth={10} />
        <path
          d={CABLES}
          stroke="#ffdf9e"
          strokeWidth={3}
          strokeLinecap="round"
          strokeDasharray="0 28"
          opacity={0.15 * lit}
        />
      </g>
    </>
  );
}
