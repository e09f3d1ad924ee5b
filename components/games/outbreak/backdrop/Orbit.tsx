import type { ReactElement } from 'react';
import { Glow, type PlaceProps, Sky, Stars } from './parts';
import { LIGHT_STEPS } from './Skyline';

const EARTH = { x: 375, y: 3500, radius: 2700 };
/** Cities on the night side: how far to the right, and how far below the horizon. */
const CITIES = Array.from({ length: 30 }, (_, index) => ({
  x: ((index * 613) % 2300) - 780,
  depth: 40 + ((index * 37) % 130),
}));

/** The campaign's last chapter: above the night side of Earth. */
export function Orbit({ lit }: PlaceProps): ReactElement {
  const { x, y, radius } = EARTH;
  const horizonAt = (right: number): number => y - Math.sqrt(radius * radius - (right - x) * (right - x));
  return (
    <>
      <Sky colours={['#02030c', '#04061a', '#070b26', '#0b1538', '#0b1538']} />
      <Stars />
      <Glow x={120} y={260} rx={620} ry={130} angle={-28} colour="#6a4fd0" strength={0.25} />
      <circle cx={1010} cy={470} r={58} fill="#8d96b8" opacity={0.55} />
      <circle cx={1028} cy={458} r={54} fill="#060a22" />
      {[70, 34, 12].map((width) => (
        <circle
          key={width}
          cx={x}
          cy={y}
          r={radius}
          fill="none"
          stroke="#4aa8ff"
          strokeWidth={width}
          opacity={0.16}
        />
      ))}
      <circle
        cx={x}
        cy={y}
        r={radius}
        fill="#06122e"
        stroke="#9ad4ff"
        strokeWidth={2.5}
        strokeOpacity={0.7}
      />
      {CITIES.filter((_, index) => index % LIGHT_STEPS < lit).map((city) => (
        <Glow
          key={city.x}
          x={city.x}
          y={horizonAt(city.x) + city.depth}
          rx={46}
          ry={11}
          colour="#ffd27a"
          strength={0.7}
        />
      ))}
    </>
  );
}
