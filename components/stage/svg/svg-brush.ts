import { type Brush, cssColour, type Paint, type SpriteArt, WHITE } from '../sprite-art';

interface Slot {
  node: SVGUseElement;
  sprite?: SpriteArt;
  alpha?: number;
  tint?: number;
}

/** Draws a painter's layer as `<use>` nodes, which it keeps from frame to frame. */
export class SvgBrush implements Brush {
  scale = 1;
  private readonly slots: Slot[] = [];
  private used = 0;

  constructor(
    private readonly group: SVGGElement,
    private readonly paint: Paint,
  ) {}

  draw(sprite: SpriteArt, x: number, y: number, size: number, angle = 0, alpha = 1, tint = WHITE): void {
    const slot = (this.slots[this.used++] ??= {
      node: this.group.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'use')),
    });
    const { node } = slot;
    if (slot.sprite !== sprite) node.setAttribute('href', `#${(slot.sprite = sprite).id}`);
    if (slot.alpha !== alpha) node.setAttribute('opacity', (slot.alpha = alpha).toFixed(2));
    if (slot.tint !== tint) node.setAttribute('color', cssColour((slot.tint = tint)));
    node.setAttribute(
      'transform',
      `translate(${x.toFixed(1)} ${y.toFixed(1)})rotate(${angle.toFixed(1)})scale(${(size / 100).toFixed(3)})`,
    );
  }

  repaint(scale: number, seconds: number): void {
    this.scale = scale;
    this.used = 0;
    this.paint(this, seconds);
    this.keep(this.used);
  }

  keep(count: number): void {
    for (const { node } of this.slots.splice(count)) node.remove();
  }
}
