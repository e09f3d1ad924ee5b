import { BufferAttribute, BufferGeometry, DynamicDrawUsage } from 'three';
import { type Brush, type Paint, type SpriteArt, WHITE } from '../sprite-art';
import type { Cell } from './atlas';

const RADIANS = Math.PI / 180;
const QUAD_INDICES = [0, 2, 1, 0, 3, 2];

/** Draws a layer as one geometry of quads, refilled every frame. */
export class SpriteBatch implements Brush {
  readonly geometry = new BufferGeometry();
  scale = 1;
  private cells = new Map<SpriteArt, Cell>();
  private count = 0;
  private positions = new Float32Array();
  private uvs = new Float32Array();
  /** One word a corner, which the shader reads as four bytes. */
  private tints = new Int32Array();
  /** What each quad last showed. Most only move, and then their looks are not sent to the GPU again. */
  private sprites: SpriteArt[] = [];
  private haveLooksChanged = false;

  constructor() {
    this.makeRoom(64);
  }

  private makeRoom(quads: number): void {
    const { geometry, positions, uvs, tints } = this;
    (this.positions = new Float32Array(quads * 8)).set(positions);
    (this.uvs = new Float32Array(quads * 8)).set(uvs);
    (this.tints = new Int32Array(quads * 4)).set(tints);
    const indices = Uint32Array.from(
      { length: quads * 6 },
      (_, at) => 4 * Math.floor(at / 6) + (QUAD_INDICES[at % 6] ?? 0),
    );
    // Frees the smaller buffers on the GPU.
    geometry.dispose();
    geometry.setIndex(new BufferAttribute(indices, 1));
    geometry.setAttribute('corner', new BufferAttribute(this.positions, 2).setUsage(DynamicDrawUsage));
    geometry.setAttribute('uv', new BufferAttribute(this.uvs, 2).setUsage(DynamicDrawUsage));
    geometry.setAttribute(
      'tint',
      new BufferAttribute(new Uint8Array(this.tints.buffer), 4, true).setUsage(DynamicDrawUsage),
    );
  }

  private setLook(quad: number, sprite: SpriteArt, colour: number): void {
    const cell = this.cells.get(sprite);
    if (!cell) throw new Error(`The sprite ${sprite.id} is not on the stage’s sheet.`);
    const { uvs, tints } = this;
    const at = quad * 8;
    const corner = quad * 4;
    uvs[at] = uvs[at + 6] = cell.u0;
    uvs[at + 1] = uvs[at + 3] = cell.v0;
    uvs[at + 2] = uvs[at + 4] = cell.u1;
    uvs[at + 5] = uvs[at + 7] = cell.v1;
    tints[corner] = tints[corner + 1] = tints[corner + 2] = tints[corner + 3] = colour;
    this.sprites[quad] = sprite;
    this.haveLooksChanged = true;
  }

  draw(sprite: SpriteArt, x: number, y: number, size: number, angle = 0, alpha = 1, tint = WHITE): void {
    const quad = this.count++;
    if (quad * 4 === this.tints.length) this.makeRoom(quad * 2);
    const { positions } = this;
    const cos = angle === 0 ? size / 2 : (Math.cos(angle * RADIANS) * size) / 2;
    const sin = angle === 0 ? 0 : (Math.sin(angle * RADIANS) * size) / 2;
    const at = quad * 8;
    positions[at] = x - cos + sin;
    positions[at + 1] = y - sin - cos;
    positions[at + 2] = x + cos + sin;
    positions[at + 3] = y + sin - cos;
    positions[at + 4] = x + cos - sin;
    positions[at + 5] = y + sin + cos;
    positions[at + 6] = x - cos - sin;
    positions[at + 7] = y - sin + cos;
    const opacity = Math.max(0, Math.min(1, alpha)) * 255;
    const colour = (opacity << 24) | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16);
    if (this.sprites[quad] !== sprite || this.tints[quad * 4] !== colour) this.setLook(quad, sprite, colour);
  }

  private send(name: string, quads: number): void {
    const attribute = this.geometry.getAttribute(name) as BufferAttribute;
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, quads * 4 * attribute.itemSize);
    attribute.needsUpdate = true;
  }

  refill(paint: Paint, cells: Map<SpriteArt, Cell>, scale: number, seconds: number): void {
    if (cells !== this.cells) this.sprites = [];
    this.cells = cells;
    this.scale = scale;
    this.count = 0;
    this.haveLooksChanged = false;
    paint(this, seconds);
    this.geometry.setDrawRange(0, this.count * 6);
    if (this.count > 0) this.send('corner', this.count);
    if (this.haveLooksChanged) for (const name of ['uv', 'tint']) this.send(name, this.sprites.length);
  }
}
