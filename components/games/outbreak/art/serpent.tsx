import { drawing, Mirrored } from './drawing';
import { LAMP, SEAM } from './paints';

/** An armoured eel. Each piece faces up. */
export const SERPENT = {
  head: drawing(
    'serpent-head',
    190,
    <g stroke={SEAM} strokeWidth={2.5}>
      <Mirrored>
        <path d="M40 0Q84 4 90 44L72 34 74 62 56 46 48 68 30 34Z" fill="#6a3fa0" fillOpacity={0.8} />
        <path
          d="M42 8 86 40M40 18 72 56M36 28 48 62"
          fill="none"
          stroke={LAMP}
          strokeWidth={1.5}
          opacity={0.6}
        />
        <path d="M22 22Q44 52 26 90 26 58 6 40Z" fill="url(#outbreak-brass)" />
      </Mirrored>
      <path
        d="M0-62Q20-60 27-40 52-22 51 8 44 46 0 54-44 46-51 8-52-22-27-40-20-60 0-62Z"
        fill="url(#outbreak-scale)"
      />
      <Mirrored>
        <path d="M14-30 42-12 41 6 20-8Z" fill="url(#outbreak-iris)" />
        <path d="M29-17V0" strokeWidth={3} />
        <path d="M9-36 47-15 50-24 24-42Z" fill="url(#outbreak-brass)" />
        <path d="M7-53 11-48" strokeWidth={3.5} />
        <path d="M46 18 22 14 14 34 26 46" fill="none" opacity={0.6} />
      </Mirrored>
      <path d="M0-34 10-6 0 8-10-6ZM0 12 11 26 0 44-11 26Z" fill="url(#outbreak-brass)" />
    </g>,
  ),
  /** The right one. It hinges at the middle of its box. */
  fang: drawing(
    'serpent-fang',
    120,
    <path
      d="M-6 6Q26-18-4-57 4-38-4-32L-11-36-6-22-14-22Z"
      fill="url(#outbreak-brass)"
      stroke={SEAM}
      strokeWidth={2.5}
    />,
  ),
  leftFang: drawing(
    'serpent-left-fang',
    120,
    <path
      d="M6 6Q-26-18 4-57-4-38 4-32L11-36 6-22 14-22Z"
      fill="url(#outbreak-brass)"
      stroke={SEAM}
      strokeWidth={2.5}
    />,
  ),
  segment: drawing(
    'serpent-segment',
    124,
    <g stroke={SEAM} strokeWidth={2}>
      <Mirrored>
        <path d="M26-16Q54-6 59 30L46 20 42 36 24 20Z" fill="#6a3fa0" fillOpacity={0.8} />
        <path d="M30-8 56 26M28 4 42 31" fill="none" stroke={LAMP} strokeWidth={1.2} opacity={0.6} />
      </Mirrored>
      <path d="M-12 26 0 52 12 26Z" fill="url(#outbreak-brass)" />
      <circle r={33} fill="url(#outbreak-scale)" />
      <path d="M-30-12 0 2 30-12M-31 8 0 22 31 8" fill="none" opacity={0.7} />
      <path d="M0-28 8-12 0 0-8-12Z" fill="url(#outbreak-brass)" />
      <Mirrored>
        <circle cx={21} cy={2} r={3} fill={LAMP} stroke="none" />
      </Mirrored>
    </g>,
  ),
};
