import { cssColour } from '@/components/stage/sprite-art';
import type { Element } from '@/game/elements/elements';

export const TINT: Record<Element, number> = {
  alpha: 0x55c3ff,
  beta: 0xff8ad8,
  gamma: 0x62e584,
  sigma: 0xffbd42,
};
/** The same colours in shadow. */
export const SHADE: Record<Element, string> = {
  alpha: '#14528f',
  beta: '#8f2a78',
  gamma: '#14703f',
  sigma: '#965210',
};
export const DANGER = 0xff4757;
export const SHIELD = 0xc3b4ff;
export const INK_TINT = 0x0a0c22;
export const INK = cssColour(INK_TINT);
