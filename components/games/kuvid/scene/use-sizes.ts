import { use } from 'react';
import { ScaleContext } from '@/components/stage/contexts';
import { SIZE } from '@/game/kuvid/measures';
import { useField } from '../hooks';

/** The field across an upright phone. In a smaller one, such as a rival's, things shrink with it. */
const PHONE_SCALE = 0.28;

/** Gives a size in L as field units, but never under some pixels on screen. */
export function useSizes(): (units: number, leastPixels?: number) => number {
  const { unit } = useField().state;
  const scale = Math.max(use(ScaleContext), PHONE_SCALE);
  return (units, leastPixels = 0) => Math.max(units * unit, leastPixels / scale);
}

/** The least that a drop and a shot span on screen, in pixels. */
const LEAST = { drop: 16, shot: 6 };

/**
 * The size at which a drop's art spans just what the rules take as solid. `fill` is the share of its box that the art
 * covers.
 */
export function useDropSize(fill: number): number {
  return useSizes()(SIZE.drop, LEAST.drop) / fill;
}

/** The same for an atom in flight. */
export function useShotSize(fill: number): number {
  return useSizes()(SIZE.atom, LEAST.shot) / fill;
}
