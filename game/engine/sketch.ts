import type { Point } from './math';

/** A small picture of what a player has built, as data. It is framed to fit its dots. */
export interface Sketch {
  background: string;
  /** Soft shapes behind the rest, such as land. */
  patches?: (Point & { radius: number; colour: string })[];
  lines: { from: Point; to: Point; width: number; colour: string }[];
  dots: (Point & { radius: number; colour: string })[];
}
