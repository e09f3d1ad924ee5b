/** Where and how a sprite shows, relative to the sprite that it is in. */
export interface Pose {
  x: number;
  y: number;
  /** Degrees clockwise. */
  angle: number;
  /** Multiplies its size, and that of its children. */
  scale: number;
  /** At 0, neither it nor its children are drawn. */
  alpha: number;
}

export const AT_REST: Pose = { x: 0, y: 0, angle: 0, scale: 1, alpha: 1 };
