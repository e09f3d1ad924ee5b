import type { ReactElement, ReactNode } from 'react';
import type { SpriteArt } from '@/components/stage/sprite-art';
import { SHOOTER } from '@/game/outbreak/measures';

/** The field units that a sprite of size 1 spans: the shooter, as in KuVid. */
export const ART_SCALE = 2 * SHOOTER.barrel;

/** Art that is drawn in field units. Give `span` as its sprite's size. */
export interface Drawing extends SpriteArt {
  span: number;
}

export function drawing(name: string, span: number, art: ReactNode): Drawing {
  return {
    id: `outbreak-${name}`,
    size: span / ART_SCALE,
    span,
    art: (
      <g transform={`scale(${100 / span})`} strokeLinejoin="round" strokeLinecap="round">
        {art}
      </g>
    ),
  };
}

/** Its children, and their mirror image. */
export function Mirrored({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** Its children, several times round the centre. */
export function Around({
  times,
  from = 0,
  children,
}: {
  times: number;
  from?: number;
  children: ReactNode;
}): ReactNode {
  return Array.from({ length: times }, (_, index) => (
    <g key={index} transform={`rotate(${from + (360 * index) / times})`}>
      {children}
    </g>
  ));
}
