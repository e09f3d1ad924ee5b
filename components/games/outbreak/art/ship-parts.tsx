import { Around, drawing } from './drawing';
import { LAMP, SEAM } from './paints';

/** What the three ships share. Those that fit a part are drawn for one of radius 33. */
export const PART_RADIUS = 33;

export const SHIP_PARTS = {
  eye: drawing(
    'eye',
    44,
    <>
      <circle r={20} fill="url(#outbreak-iris)" />
      <ellipse rx={4} ry={14} fill={SEAM} />
      <circle cx={-7} cy={-8} r={3} fill="#fff" opacity={0.8} />
    </>,
  ),
  armour: drawing(
    'armour',
    80,
    <g stroke={SEAM} strokeWidth={2}>
      <Around times={6}>
        <path d="M-18-31 0-37 18-31 8-13H-8Z" fill="url(#kuvid-steel)" />
        <circle cy={-28} r={2} fill={SEAM} stroke="none" />
      </Around>
      <circle r={17} fill="#141833" />
      <path d="M0-13 8-5V5L0 13-8 5V-5Z" fill="#c9fff6" stroke="#63e6dc" />
    </g>,
  ),
  /** What is left where a part was. Shots pass through it. */
  wreck: drawing(
    'wreck',
    70,
    <g fill="none" stroke={LAMP} strokeWidth={2} opacity={0.35}>
      <path d="M-24-8A25 25 0 0 1 6-24L2-15 14-19M22 10A25 25 0 0 1-12 22L-8 14" />
      <path d="M-8-4 0 2-3 8 8 4" />
    </g>,
  ),
};
