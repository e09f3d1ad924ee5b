import type { ReactElement } from 'react';
import { Around } from '../art/drawing';
import { Glow, Mist, type PlaceProps, Sky, Stars } from './parts';
import { rowOf, Skyline } from './Skyline';

const ROWS = [
  rowOf('capital far', [240, 470], [26, 52], 2, 0.2),
  rowOf('capital middle', [150, 330], [36, 66], 3, 0.2),
  rowOf('capital near', [50, 170], [56, 104], 4, 0.22),
] as const;
const SPIRE = 'M-30 1000-12 700-34 680-34 668-8 650-3 560H3L8 650 34 668V680L12 700 30 1000Z';

function City({
  lit,
  walls,
  mist,
}: PlaceProps & { walls: [string, string, string]; mist: string }): ReactElement {
  return (
    <>
      <Skyline row={ROWS[0]} wall={walls[0]} light="#ffc9a055" lit={lit} />
      <Mist top={660} colour={mist} strength={0.4} />
      {[-480, 640, 1300].map((x) => (
        <path key={x} d={SPIRE} transform={`translate(${x})`} fill={walls[1]} />
      ))}
      <Skyline row={ROWS[1]} wall={walls[1]} light="#ffd9a877" lit={lit} />
      <Mist top={800} colour={mist} strength={0.25} />
      <Skyline row={ROWS[2]} wall={walls[2]} light="#ffdf9e88" lit={lit} />
    </>
  );
}

/** The third act: the capital, under a total eclipse. */
export function Capital({ lit }: PlaceProps): ReactElement {
  return (
    <>
      <Sky colours={['#0a0418', '#120828', '#1f0c38', '#481c48', '#b0563e']} />
      <Stars />
      <Glow x={375} y={400} rx={520} colour="#8a5cff" strength={0.22} />
      {[12, 68, 104, 150].map((angle, index) => (
        <Glow
          key={angle}
          x={375}
          y={400}
          rx={420 - 45 * index}
          ry={120}
          angle={angle}
          colour="#ffc9a0"
          strength={0.3}
        />
      ))}
      <g transform="translate(375 400)">
        <circle r={134} fill="none" stroke="#ffd9b8" strokeWidth={14} opacity={0.1} />
        <circle r={131} fill="#0c051c" stroke="#ffe6cc" strokeWidth={2.5} strokeOpacity={0.6} />
      </g>
      <Glow x={469} y={308} rx={46} colour="#fff3e0" strength={0.7} />
      <City lit={lit} walls={['#3d1846', '#24102f', '#10081e']} mist="#c8643e" />
    </>
  );
}

/** The ending: the sun is back, and every light is on. */
export function Sunrise({ lit }: PlaceProps): ReactElement {
  return (
    <>
      <Sky colours={['#1c3f8f', '#3f74c4', '#b78fc4', '#ffb48a', '#ffe3a0']} />
      <g transform="translate(375 600)" fill="#fff6d8" opacity={0.09}>
        <Around times={18}>
          <path d="M0 0-130-1700H130Z" />
        </Around>
      </g>
      <Glow x={375} y={600} rx={620} colour="#fff0b8" strength={0.9} />
      <circle cx={375} cy={600} r={118} fill="#fffbe8" />
      {[
        [40, 470, 260],
        [720, 380, 300],
        [-560, 330, 340],
        [1250, 520, 320],
      ].map(([x = 0, y = 0, rx = 0]) => (
        <Glow key={x} x={x} y={y} rx={rx} ry={34} colour="#fff" strength={0.7} />
      ))}
      <City lit={lit} walls={['#b9789a', '#6b4a86', '#2a2452']} mist="#ffd9a0" />
    </>
  );
}
