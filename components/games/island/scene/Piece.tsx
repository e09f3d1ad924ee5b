import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Point } from '@/game/engine/math';

/** The side of a piece's box, in the chart's units. Its picture may reach beyond that. */
export const BOX = 10;

const translationTo = ({ x, y }: Point): string => `${(100 * x) / BOX}% ${(100 * y) / BOX}%`;

interface Props {
  place: Point;
  className?: string;
  style?: CSSProperties;
  children: ReactNode;
}

/** A picture on the chart with a box of its own, so that to move it or change it repaints nothing else. */
export function Piece({ place, className = '', style, children }: Props): ReactElement {
  return (
    <div className={`island-piece ${className}`} style={{ translate: translationTo(place), ...style }}>
      <svg viewBox={`${-BOX / 2} ${-BOX / 2} ${BOX} ${BOX}`}>{children}</svg>
    </div>
  );
}
