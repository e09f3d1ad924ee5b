import { interpolate, motion } from 'framer-motion';
import type { ReactElement } from 'react';
import { clamp } from '@/game/engine/math';
import { INK } from './sheet';

/** The same curves in each, so that one flows into the next: an ingot, a bar, a banana, a sabre. */
const SHAPES = [
  'M-14 0 C-13 -3 -12 -6 -10 -9 C-3 -9.5 4 -9.5 10 -9 C12 -6 13 -3 14 0 C4 0 -6 0 -14 0',
  'M-18 0 C-20 -2 -20 -5 -17 -6 C-6 -7 6 -7 17 -6 C20 -5 20 -2 18 0 C6 0 -6 0 -18 0',
  'M-19 -3 C-21 -5 -21 -7 -19 -8 C-6 -5 9 -6 22 -13 C23 -9 19 -5 13 -2 C4 1 -9 1 -19 -3',
  'M-17 -3 C-17 -4 -17 -6 -16 -7 C-2 -4 14 -6 30 -18 C27 -9 21 -4 13 -2 C4 1 -8 0 -17 -3',
];
const shapeAt = interpolate([0, 0.25, 0.6, 1], SHAPES);

/** From cold iron to white heat, by rating. */
export const HEAT_TINTS = ['#7a5a55', '#b8361c', '#ee5a16', '#ff9422', '#ffcf4d', '#fff6d6'];

/** `shaped` is from 0 to 1. It lies on the line y = 0. */
export function Blade({ shaped, band }: { shaped: number; band: number }): ReactElement {
  const look = { d: shapeAt(shaped), fill: HEAT_TINTS[band] };
  return (
    <g stroke={INK} strokeWidth={0.6} strokeLinejoin="round" strokeLinecap="round">
      <motion.path initial={look} animate={look} transition={{ delay: 0.35 }} />
      <motion.path
        initial={{ d: look.d }}
        animate={{ d: look.d }}
        transition={{ delay: 0.35 }}
        fill="url(#banana-sheen)"
      />
      <g opacity={clamp(8 * (shaped - 0.75), 0, 1)}>
        <path d="M-11-3.6C2-1.5 15-4 24-11.5" fill="none" stroke="#fff" strokeOpacity={0.7} />
      </g>
      <g opacity={clamp(20 * (shaped - 0.9), 0, 1)} transform="translate(-17 -5) rotate(14)">
        <path d="M-10-1.4h10v2.8h-10zM-7-1.4l1 2.8M-4-1.4l1 2.8" fill="#7a4524" />
        <rect x={-1} y={-4.5} width={2} height={9} rx={1} fill="#f2bd4b" />
        <circle cx={-10.5} r={2} fill="#f2bd4b" />
      </g>
    </g>
  );
}
