// The picture of a catch: what was taken snaps in order, and what was cut loose drops to the ground and is collected.
import { type Brush, WHITE } from '@/components/stage/sprite-art';
import { clamp, type Point } from '@/game/engine/math';
import type { Caught } from '@/game/outbreak/commands';
import { GROUND } from '@/game/outbreak/measures';
import { hasElement } from '@/game/outbreak/strains';
import { MARKS } from '../../elements/marks';
import { TINT } from '../../elements/palette';
import { layersOf } from '../art/molecules';
import { GOLD } from '../art/paints';
import { SIGNS } from '../art/pieces';

/** Seconds: between two snaps, for all of them, and for one. */
const SNAP = { gap: 0.045, all: 0.3, each: 0.3 } as const;
/** Field units a second, each second. */
const GRAVITY = 2300;
const LONGEST_SECONDS = 1.7;
const SPARKS = 5;

function drawWhole(
  brush: Brush,
  molecule: Caught,
  x: number,
  y: number,
  angle: number,
  alpha: number,
  scale = 1,
): void {
  for (const [art, size] of layersOf(molecule)) brush.draw(art, x, y, size * scale, angle, alpha);
}

/** `share` runs from 0 to 1. */
function drawPop(brush: Brush, molecule: Caught, x: number, y: number, share: number): void {
  const tint = hasElement(molecule) ? TINT[molecule.element] : GOLD;
  const eased = share * (2 - share);
  brush.draw(MARKS.ring, x, y, 44 + 60 * eased, 0, 1 - share, tint);
  brush.draw(MARKS.star, x, y, 80 * (1 - eased), 45 * share, 1, WHITE);
  for (let spark = 0; spark < SPARKS; spark++) {
    const degrees = 37 * molecule.id + (360 * spark) / SPARKS;
    const radians = (degrees * Math.PI) / 180;
    const reach = 20 + 55 * eased;
    brush.draw(
      SIGNS.spark,
      x + Math.sin(radians) * reach,
      y - Math.cos(radians) * reach,
      28,
      degrees,
      1 - share,
      tint,
    );
  }
}

export class Cut {
  private seconds = 0;
  private age = 0;
  private readonly gap: number;
  /** When the last snap lets the bunch go. */
  private readonly release: number;

  /** A slow one starts at a third of the speed. A calm one fades where it is. */
  constructor(
    private readonly origin: Point,
    private readonly taken: readonly Caught[],
    private readonly fallen: readonly Caught[],
    private readonly manner: 'usual' | 'slow' | 'calm',
  ) {
    this.gap = Math.min(SNAP.gap, SNAP.all / taken.length);
    this.release = this.gap * taken.length + 0.06;
  }

  get isOver(): boolean {
    return this.seconds > LONGEST_SECONDS;
  }

  /** How many have been counted so far. */
  get count(): number {
    const total = this.taken.length + this.fallen.length;
    return this.manner === 'calm'
      ? total
      : Math.ceil(total * clamp(this.seconds / (this.release + 0.5), 0, 1));
  }

  private drawFallen(brush: Brush, molecule: Caught): void {
    const { seconds, release, origin } = this;
    // Those nearest to the cut give way first, so the bunch sags before it goes.
    const falling = Math.max(0, seconds - release - Math.abs(molecule.x - origin.x) / 4000);
    const toGround = Math.sqrt((2 * Math.max(0, GROUND - molecule.y)) / GRAVITY);
    const time = Math.min(falling, toGround);
    const drift = ((molecule.id * 47) % 60) - 30;
    const x = molecule.x + (0.25 * (molecule.x - origin.x) + drift) * time * time;
    if (falling < toGround)
      drawWhole(brush, molecule, x, molecule.y + (GRAVITY * time * time) / 2, 6 * drift * time * time, 1);
    else if (falling < toGround + SNAP.each)
      drawPop(brush, molecule, x, GROUND, (falling - toGround) / SNAP.each);
  }

  paint(brush: Brush, frameSeconds: number): void {
    this.age += frameSeconds;
    this.seconds += frameSeconds * (this.manner === 'slow' ? clamp(this.age - 0.5, 0.3, 1) : 1);
    if (this.manner === 'calm') {
      const alpha = 1 - this.seconds / 0.5;
      for (const each of alpha > 0 ? [...this.taken, ...this.fallen] : [])
        drawWhole(brush, each, each.x, each.y, 0, alpha);
      return;
    }
    for (const each of this.fallen) this.drawFallen(brush, each);
    for (const [index, each] of this.taken.entries()) {
      const since = this.seconds - index * this.gap;
      if (since < 0) drawWhole(brush, each, each.x, each.y, 0, 1, 1.1);
      else if (since < SNAP.each) drawPop(brush, each, each.x, each.y, since / SNAP.each);
    }
  }
}
