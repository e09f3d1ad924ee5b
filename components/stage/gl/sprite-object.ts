import { Object3D } from 'three';
import { AT_REST, type Pose } from '../pose';
import { type Brush, type SpriteArt, WHITE } from '../sprite-art';

const RADIANS = Math.PI / 180;

/** A sprite in react-three-fiber's tree. It is no mesh: its layer draws it, with all the others, through one batch. */
export class SpriteObject extends Object3D {
  art?: SpriteArt;
  size = 0;
  tint = WHITE;
  readonly pose: Pose = { ...AT_REST };
  override visible = false;

  /** three.js need not go through sprites on each frame. */
  override updateMatrixWorld(): void {}

  /** Draws it and its children, inside a sprite that is at `x`, `y` and so on. */
  draw(brush: Brush, x = 0, y = 0, angle = 0, scale = 1, alpha = 1): void {
    const { pose, art } = this;
    if (pose.alpha <= 0) return;
    if (pose.x !== 0 || pose.y !== 0) {
      const cos = scale * Math.cos(angle * RADIANS);
      const sin = scale * Math.sin(angle * RADIANS);
      x += pose.x * cos - pose.y * sin;
      y += pose.x * sin + pose.y * cos;
    }
    angle += pose.angle;
    scale *= pose.scale;
    alpha *= pose.alpha;
    if (art) brush.draw(art, x, y, this.size * scale, angle, alpha, this.tint);
    for (const child of this.children as SpriteObject[]) child.draw(brush, x, y, angle, scale, alpha);
  }
}
