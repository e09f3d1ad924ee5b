import type { SpriteArt } from '@/components/stage/sprite-art';

const ring = (id: string, size: number, width: number, dashes?: string): SpriteArt => ({
  id: `kuvid-${id}`,
  size,
  art: (
    <circle
      r={49 - width / 2}
      pathLength={96}
      fill="none"
      stroke="currentColor"
      strokeWidth={width}
      strokeDasharray={dashes}
    />
  ),
});

/** Plain shapes for aiming aids and effects. Those in `currentColor` take a tint. */
export const MARKS = {
  dot: { id: 'kuvid-dot', size: 0.1, art: <circle r={46} fill="currentColor" /> },
  square: { id: 'kuvid-square', size: 0.1, art: <path d="M-44-44H44V44H-44Z" fill="currentColor" /> },
  star: {
    id: 'kuvid-star',
    size: 0.4,
    art: <path d="M0-48Q6-6 48 0 6 6 0 48-6 6-48 0-6-6 0-48" fill="currentColor" />,
  },
  /** Dots that fade downward from the top of the box. */
  trail: {
    id: 'kuvid-trail',
    size: 0.44,
    art: [7, 6, 5, 4, 3, 2, 1].map((left) => (
      <circle key={left} cy={50 - 12.5 * left} r={1.5 * left} fill="currentColor" opacity={left / 16} />
    )),
  },
  ring: ring('ring', 0.5, 5),
  shock: ring('shock', 3, 2),
  field: ring('field', 1, 1.4, '1.6 1.4'),
  match: ring('match', 0.6, 3.4, '14 10'),
  fire: { id: 'kuvid-fireball', size: 1, art: <circle r={49} fill="url(#kuvid-fire)" /> },
  /** Centred on the point where a blocker will go off, which is just above the ground. */
  blastZone: {
    id: 'kuvid-blast-zone',
    size: 4,
    art: (
      <path
        d="M-49 3A49 49 0 1 1 49 3"
        fill="url(#kuvid-peril)"
        stroke="#ff4757"
        strokeWidth={0.5}
        strokeDasharray="2.4 1.6"
      />
    ),
  },
} satisfies Record<string, SpriteArt>;
