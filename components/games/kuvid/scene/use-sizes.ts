import { use } from 'react';
import { ScaleContext } from '@/components/stage/contexts';
import { useField } from '../hooks';

/** The field across an upright phone. In a smaller one, such as a rival's, things shrink with it. */
const PHONE_SCALE = 0.28;

/** Gives a size in L as field units, but never under some pixels on screen. */
export function useSizes(): (units: number, leastPixels?: number) => number {
  const { unit } = useField().state;
  const scale = Math.max(use(ScaleContext), PHONE_SCALE);
  return (units, leastPixels = 0) => Math.max(units * unit, leastPixels / scale);
}
