import type { ReactElement } from 'react';
import type { Element, Shield } from '@/game/elements/elements';

// Strokes, not text: art that is rasterised for WebGL cannot use the page's fonts.
const STROKES: Record<Element | Shield, string> = {
  alpha: 'M8-7C6 0 3 7-3 7-10 7-10-7-3-7 3-7 3 7 9 7',
  beta: 'M-5 11V-5C-5-12 5-12 5-6 5-3 2-2 0-2 8-2 8 7 1 7-2 7-4 6-5 4',
  gamma: 'M-8-8Q-3-8 0 3V10M0 3 7-8',
  sigma: 'M7-8H-6L1 0-6 8H7',
  eta: 'M-6-8V4M-6-3C-4-10 6-10 6-3V10',
  lota: 'M-1-8V4Q-1 8 4 7',
  theta: 'M0-10C-8-10-8 10 0 10 8 10 8-10 0-10M-6 0H6',
  zeta: 'M-4-10H6C-6-2-9 5 1 5 6 5 5 10 1 10',
};

interface Props {
  of: Element | Shield;
  /** Its height. */
  size: number;
  colour: string;
  y?: number;
}

export function Letter({ of, size, colour, y = 0 }: Props): ReactElement {
  return (
    <path
      d={STROKES[of]}
      transform={`translate(0 ${y})scale(${size / 20})`}
      fill="none"
      stroke={colour}
      strokeWidth={3.4}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}
