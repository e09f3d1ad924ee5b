import { type ReactElement, useId } from 'react';
import { curtain, mountains, pines } from './land';
import { Glow, Mist, type PlaceProps, Sky, Stars } from './parts';
import { rowOf, Skyline } from './Skyline';

const CURTAINS = [
  { rays: curtain(330, 90, 1), foot: '#5f8dff', top: '#b05cff', strength: 0.16 },
  { rays: curtain(540, 70, 4), foot: '#3df5c0', top: '#3b6bff', strength: 0.22 },
];
const FAR = mountains('far peaks', 900, [170, 300], 300);
const NEAR = mountains('near peaks', 990, [120, 220], 380);
const TOWN = rowOf('town', [24, 84], [26, 48], 3, 0.5);
const PINES = pines('pines', 1000, [30, 70]);

function Aurora({ rays, foot, top, strength }: (typeof CURTAINS)[number]): ReactElement {
  const id = useId();
  return (
    <>
      <radialGradient id={id} cy={0.5} fy={0.9}>
        <stop stopColor={foot} />
        <stop offset={0.5} stopColor={top} stopOpacity={0.4} />
        <stop offset={1} stopColor={top} stopOpacity={0} />
      </radialGradient>
      {rays.map(({ x, y, height, glow }) => (
        <rect
          key={x}
          x={x - 36}
          y={y - height}
          width={72}
          height={height}
          fill={`url(#${id})`}
          fillOpacity={1.6 * glow * strength}
        />
      ))}
    </>
  );
}

function Dish({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`} fill="#091430" stroke="#091430" strokeWidth={3}>
      <path d="M-22 110-4 0H4L22 110Z" />
      <path d="M-46-26Q0 30 46-26ZM-34-26 0-62 34-26" transform="rotate(28)" fill="none" />
      <path d="M-46-26Q0 30 46-26Z" transform="rotate(28)" fill="#2b4a78" />
    </g>
  );
}

/** The second act: a northern town under the aurora. */
export function Fjord({ lit }: PlaceProps): ReactElement {
  return (
    <>
      <Sky colours={['#040818', '#07132e', '#0b2545', '#1b5070', '#3f8ea0']} />
      <Stars />
      {CURTAINS.map((each) => (
        <Aurora key={each.foot} {...each} />
      ))}
      <path d={FAR.rock} fill="#0f2748" />
      <path d={FAR.snow} fill="#8fd6e0" opacity={0.3} />
      <Mist top={760} colour="#5ab4c8" strength={0.45} />
      <path d={NEAR.rock} fill="#0b1b3a" />
      <path d={NEAR.snow} fill="#8fb8e0" opacity={0.2} />
      {[-520, 110, 1180].map((x) => (
        <Dish key={x} x={x} y={880} />
      ))}
      <Glow x={375} y={1000} rx={1100} ry={130} colour="#ffcf70" strength={0.07 * lit} />
      <Skyline row={TOWN} wall="#091430" light="#ffd27aaa" lit={lit} />
      <path d={PINES} fill="#050b1e" />
    </>
  );
}
