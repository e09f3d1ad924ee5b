import { cssColour } from '@/components/stage/sprite-art';
import { recordOf } from '@/game/engine/lists';
import { ELEMENTS } from '@/game/elements/elements';
import { RADIUS } from '@/game/outbreak/measures';
import { BASE_TUNING } from '@/game/outbreak/tuning';
import { Letter } from '../../elements/Letter';
import { DANGER, INK, SHADE, TINT } from '../../elements/palette';
import { Around, drawing } from './drawing';

const CELL = BASE_TUNING.moleculeRadius;
const RED = cssColour(DANGER);

/** A lettered ball: an atom, and a boss's weak point. */
export const BALLS = recordOf(ELEMENTS, (element) =>
  drawing(
    `ball-${element}`,
    64,
    <>
      <circle r={31} fill={`url(#kuvid-gloss-${element})`} stroke={SHADE[element]} />
      <Letter of={element} size={36} colour={INK} />
    </>,
  ),
);

/** Round a molecule that the loaded atom can take. */
export const AURAS = recordOf(ELEMENTS, (element) =>
  drawing(
    `aura-${element}-art`,
    72,
    <>
      <circle r={36} fill={`url(#outbreak-aura-${element})`} />
      <circle r={CELL - 2} fill="#fff" />
    </>,
  ),
);

export const PIECES = {
  wild: drawing(
    'wild',
    64,
    <>
      {ELEMENTS.map((element, index) => (
        <path
          key={element}
          transform={`rotate(${90 * index})`}
          d="M0 0Q-14-16 0-30A30 30 0 0 1 30 0Q16-14 0 0"
          fill={cssColour(TINT[element])}
        />
      ))}
      <circle r={24} fill="url(#outbreak-glow)" />
      <circle r={30} fill="none" stroke="#fff" strokeWidth={3} />
    </>,
  ),
  /** Upright, from one molecule's hub to the next's: within an element, and between two. */
  bond: drawing('bond', 60, <path d="M0-18V18" stroke="currentColor" strokeWidth={17} opacity={0.6} />),
  link: drawing('link', 60, <path d="M0-24V24" stroke="currentColor" strokeWidth={6} />),
  anchor: drawing(
    'anchor',
    48,
    <g stroke={INK} strokeWidth={1.6}>
      <Around times={4} from={45}>
        <path d="M-6-14-4-23H4L6-14Z" fill="#8d9ad0" />
      </Around>
      <circle r={RADIUS.anchor - 1} fill="url(#kuvid-steel)" />
      <circle r={11} fill="#141833" />
      <path d="M0-8 5-3V3L0 8-5 3V-3Z" fill="#c9fff6" stroke="#63e6dc" />
    </g>,
  ),
  cable: drawing(
    'cable',
    120,
    <path d="M0-56V56" stroke="#8d9ad0" strokeWidth={3} strokeDasharray="10 7" opacity={0.45} />,
  ),
  blocker: drawing(
    'blocker',
    80,
    <>
      <Around times={8}>
        <path d="M-8-26 0-38 8-26Z" fill="#4a1226" stroke={RED} strokeWidth={2} />
      </Around>
      <circle r={RADIUS.blocker - 2} fill="url(#kuvid-void)" stroke={RED} strokeWidth={2.4} />
      <Around times={4} from={22}>
        <path d="M-9-20A22 22 0 0 1 9-20" fill="none" stroke="#8a3050" strokeWidth={3} />
      </Around>
      <circle r={13} fill="url(#outbreak-iris)" stroke={INK} strokeWidth={2} />
    </>,
  ),
  powerup: drawing(
    'powerup',
    80,
    <>
      <circle r={40} fill="url(#outbreak-glow)" opacity={0.7} />
      <path d="M0-29 18-11V11L0 29-18 11V-11Z" fill="#63e6dc" stroke="#fff" strokeWidth={1.6} />
      <path d="M0-29-18-11V11L-10 6V-6L0-15Z" fill="#fff" opacity={0.75} />
      <path d="M0 29 18 11V-11L10-6V6L0 15Z" fill="#5b58d6" opacity={0.75} />
      <path d="M0-15 10-6V6L0 15-10 6V-6Z" fill="#f2fffd" />
      <path d="m20-29 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z" fill="#fff" />
    </>,
  ),
};

const fading = (steps: number): number[] => Array.from({ length: steps }, (_, index) => 1 - index / steps);

/** For aids and effects. They take a tint, so their soft edges are made of steps and not of gradients. */
export const SIGNS = {
  glow: drawing(
    'soft-glow',
    100,
    fading(14).map((share) => (
      <circle key={share} r={49 * share} fill="currentColor" opacity={0.03 + 0.16 * (1 - share)} />
    )),
  ),
  streak: drawing(
    'streak',
    130,
    fading(8).map((share) => (
      <path
        key={share}
        d={`M${-11 * share}-54A9 9 0 0 1 ${11 * share}-54L0 ${-54 + 118 * share}Z`}
        fill="currentColor"
        opacity={0.2}
      />
    )),
  ),
  distant: drawing('distant', 2 * CELL + 2, <circle r={CELL} fill="currentColor" />),
  spark: drawing('spark', 30, <path d="M0-15 2.600 0 0 15-2.600 0Z" fill="currentColor" />),
  shard: drawing('shard', 30, <path d="M-9-12 11-5 5 12-6 5Z" fill="currentColor" />),
  sight: drawing(
    'sight',
    90,
    <Around times={4}>
      <path d="M-14-39A41 41 0 0 1 14-39M0-34V-43" fill="none" stroke="currentColor" strokeWidth={3.4} />
    </Around>,
  ),
  /** The aim line's marks, on what would be taken, cracked, or cut loose. */
  taken: drawing(
    'taken',
    56,
    <circle r={23} fill="currentColor" fillOpacity={0.35} stroke="currentColor" strokeWidth={5} />,
  ),
  cracked: drawing(
    'cracked',
    56,
    <circle r={23} fill="none" stroke="currentColor" strokeWidth={5} strokeDasharray="5 13" />,
  ),
  falls: drawing(
    'falls',
    56,
    <g fill="none" stroke="currentColor">
      <circle r={22.5} fill="currentColor" fillOpacity={0.2} strokeWidth={3} />
      <path d="M-9 13 0 24 9 13Z" fill="currentColor" strokeWidth={4} />
    </g>,
  ),
  dashes: drawing(
    'dashes',
    75,
    <path d="M-30 0H37" stroke="currentColor" strokeWidth={3} strokeDasharray="10 15" />,
  ),
  alarm: drawing(
    'alarm',
    75,
    fading(6).map((share) => (
      <path key={share} d={`M-38 ${-34 * share}H38V3H-38Z`} fill={RED} opacity={share < 0.2 ? 0.6 : 0.1} />
    )),
  ),
  cross: drawing('cross', 30, <path d="M-10-10 10 10M10-10-10 10" stroke="currentColor" strokeWidth={5} />),
  /** A stretch of the lane that a beam is about to strike. */
  lane: drawing(
    'lane',
    144,
    <g fill="none" stroke={RED}>
      <path d="M-70-72H70V72H-70Z" fill={RED} stroke="none" opacity={0.13} />
      <path d="M-69-56V-14M-69 14V56M69-56V-14M69 14V56" strokeWidth={3} />
      <path d="M-24-12 0 10 24-12" strokeWidth={6} opacity={0.7} />
    </g>,
  ),
  ray: drawing(
    'ray',
    120,
    fading(6).map((share) => (
      <ellipse key={share} rx={30 * share} ry={59} fill="currentColor" opacity={0.16} />
    )),
  ),
};
