import { motion } from 'framer-motion';
import type { ReactElement } from 'react';
import { RATINGS } from '@/game/banana/rating';
import type { State } from '@/game/banana/state';
import { secondsLeft } from '@/game/banana/timer';
import { Blade, HEAT_TINTS } from '../art/Blade';
import { INK } from '../art/sheet';
import { BOX, type Layout, translationTo } from './places';
import { heatOf } from '../heat';
import { useLive } from '../hooks';

/** From a clear to the hammer's blow, by when the pieces have reached the anvil. */
export const BLOW_SECONDS = 0.42;

const ARCH = 'M-27 6v-30a27 25 0 0 1 54 0V6z';
const FLAMES =
  'M-24 4c-4-10 3-12 2-21 6 4 5 9 8 10 1-9 7-12 6-23 8 6 6 14 10 18 4-4 3-9 7-14 0 9 6 11 6 19 3-2 3-6 6-9 0 8 6 11 3 20z';

/** The hearth's brickwork, which never moves. The origin is the middle of the anvil's face. */
export function Hearth(): ReactElement {
  return (
    <g strokeLinejoin="round">
      <path d={ARCH} fill="#0d0605" stroke={INK} strokeWidth={9} />
      <path d={ARCH} fill="none" stroke="#6b3a28" strokeWidth={7} strokeDasharray="6.2 .8" />
      <rect x={-34} y={4} width={68} height={23} rx={1} fill="#3d221a" stroke={INK} />
      <rect x={-34} y={4} width={68} height={23} fill="url(#banana-bricks)" />
      <rect x={-35.5} y={2.5} width={71} height={3.5} rx={1} fill="#75503c" stroke={INK} strokeWidth={0.6} />
    </g>
  );
}

const selectBlows = ({ hammered }: State): { hammered: number } => ({ hammered });

const SPARKS = Array.from({ length: 13 }, (_, index) => {
  const angle = ((index - 6) * Math.PI) / 13;
  const reach = 12 + ((index * 7) % 9);
  return `M${reach * Math.sin(angle)} ${-reach * Math.cos(angle)}l${4 * Math.sin(angle)} ${-4 * Math.cos(angle)}`;
}).join('');

/** Over the hub, as the pieces are: the hammer, and the sparks of its blow. Each turns or grows about its box's middle. */
export function Hammer({ layout: { forge, scale } }: { layout: Layout }): ReactElement {
  const { hammered } = useLive(selectBlows);
  const placed = (x: number, y: number): { transform: string } => ({
    transform: `${translationTo({ x: forge.x + x * scale, y: forge.y + y * scale })} scale(${scale})`,
  });
  const viewBox = `${-BOX / 2} ${-BOX / 2} ${BOX} ${BOX}`;
  return (
    <>
      <div className="absolute inset-0" style={placed(30, -15)}>
        <div key={hammered} className="banana-hammer" data-strikes={hammered > 0 || undefined}>
          <svg viewBox={viewBox} stroke={INK} strokeWidth={0.6}>
            <rect x={-32} y={-1.3} width={34} height={2.6} rx={1.3} fill="#a8693a" />
            <path d="M-8-1.3l1 2.6M-5-1.3l1 2.6M-2-1.3l1 2.6" />
            <path d="M-29.5-7h5l1.5 4v9l1 2h-10l1-2v-9z" fill="url(#banana-iron)" strokeLinejoin="round" />
          </svg>
        </div>
      </div>
      {hammered > 0 && (
        <div className="absolute inset-0" style={placed(2, -6)}>
          <div key={hammered} className="banana-sparks">
            <svg viewBox={viewBox}>
              <path d={SPARKS} stroke="#ffe9a8" strokeWidth={0.8} strokeLinecap="round" />
            </svg>
          </div>
        </div>
      )}
    </>
  );
}

const selectForge = (state: State): { band: number; shaped: number; isDone: boolean } => {
  const { band, shaped } = heatOf(state);
  // In steps, since each change of shape repaints the forge for a while.
  return { band, shaped: Math.round(12 * shaped) / 12, isDone: secondsLeft(state) === 0 };
};

export function Forge(): ReactElement {
  const { band, shaped, isDone } = useLive(selectForge);
  const heat = (band + 1) / RATINGS.length;
  const slowly = { duration: 0.9 };
  return (
    <g>
      <motion.circle
        cy={-12}
        r={44}
        fill="url(#banana-glow)"
        initial={false}
        animate={{ opacity: 0.1 + 0.75 * heat }}
        transition={slowly}
      />
      <motion.g
        initial={false}
        animate={{ scaleY: 0.25 + heat }}
        style={{ originY: 1 }}
        transition={slowly}
        opacity={0.6}
      >
        <path d={FLAMES} transform="translate(0 -1.5)" fill="#d63a0c" />
        <path d={FLAMES} transform="scale(-.7 .66)" fill="#ffa129" />
      </motion.g>
      <path d="M-13 20h26l2 8h-30z" fill="#5d3820" stroke={INK} strokeWidth={0.6} />
      <path
        d="M-31 .5h52v6c-8 0-13 2-13 6s3 5 7 6v3h-30v-3c4-1 7-2 7-6 0-5-14-3-23-12z"
        fill="url(#banana-iron)"
        stroke={INK}
        strokeWidth={0.8}
        strokeLinejoin="round"
      />
      <path d="M-28 1.3h48" stroke={HEAT_TINTS[band]} strokeWidth={0.8} opacity={0.7} />
      {/* When the time is up, the blade is held up to the light. */}
      <motion.g
        initial={false}
        animate={isDone ? { y: -20, rotate: -24, scale: 1.3 } : { y: 0, rotate: 0, scale: 1 }}
      >
        <Blade shaped={shaped} band={band} />
      </motion.g>
      {RATINGS.map(({ name }, index) => (
        <rect
          key={name}
          x={-32.5 + 11 * index}
          y={31}
          width={10}
          height={3}
          rx={1}
          fill={index <= band ? HEAT_TINTS[index] : INK}
          stroke="#75503c"
          strokeWidth={0.4}
        />
      ))}
    </g>
  );
}
