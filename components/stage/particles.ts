import { type Point } from '@/game/engine/math';
import type { Brush, SpriteArt } from './sprite-art';

type Range = readonly [min: number, max: number];

export interface EmitterSettings {
  sprite: SpriteArt;
  /** Field units, at least 1. */
  size: Range;
  /** Ticks. */
  life: Range;
  /** Field units a tick; may be negative. */
  speed: Range;
  /** Degrees clockwise from straight up; may be negative. */
  angle: Range;
  /** Each 0–255. */
  red: Range;
  green: Range;
  blue: Range;
  alpha: Range;
  /** Ticks between emissions. */
  delay: number;
  /** The most that may be alive at once; 0 for no cap. */
  cap: number;
  /** How many to emit in all; 0 for endless. */
  total: number;
  /** Whether an emission is as many as the cap and total allow, or one. */
  allAtOnce: boolean;
  /** Size at the end of life, as a multiple of size at birth. */
  growth: number;
}

const RANGES = ['size', 'life', 'speed', 'angle', 'red', 'green', 'blue', 'alpha'] as const;
const CHANNELS = ['red', 'green', 'blue', 'alpha'] as const;

function check(settings: EmitterSettings): void {
  for (const name of RANGES) {
    if (!(settings[name][0] <= settings[name][1]))
      throw new RangeError(`The minimum ${name} is above the maximum.`);
  }
  for (const name of CHANNELS) {
    if (settings[name][0] < 0 || settings[name][1] > 255) throw new RangeError(`${name} must lie in 0–255.`);
  }
  if (settings.size[0] < 1) throw new RangeError('size must be at least 1.');
  if (settings.allAtOnce && !settings.cap && !settings.total)
    throw new RangeError('All at once needs a cap or a total.');
}

/** Settings for one burst in a tint, in every direction. `changes` adjusts the rest. */
export function burst(sprite: SpriteArt, tint: number, changes: Partial<EmitterSettings>): EmitterSettings {
  const channel = (shift: number): Range => [(tint >> shift) & 0xff, (tint >> shift) & 0xff];
  return {
    sprite,
    size: [1, 1],
    life: [20, 20],
    speed: [0, 0],
    angle: [0, 360],
    growth: 1,
    red: channel(16),
    green: channel(8),
    blue: channel(0),
    alpha: [255, 255],
    delay: 0,
    cap: 0,
    total: 1,
    allAtOnce: true,
    ...changes,
  };
}

interface Particle extends Point {
  size: number;
  life: number;
  age: number;
  speed: number;
  angle: number;
  tint: number;
  alpha: number;
}

const within = ([min, max]: Range): number => min + Math.random() * (max - min);

/** Effects are outside the rules, so they may use the platform's random numbers and trigonometry. */
export class Emitter {
  private particles: Particle[] = [];
  private emitted = 0;
  private wait = 0;

  constructor(
    private readonly settings: EmitterSettings,
    /** It may move, and so leave a trail. Once it is gone, nothing more is emitted. */
    private readonly origin: Point & { gone?: boolean },
  ) {
    check(settings);
  }

  get isSpent(): boolean {
    const isDone = this.origin.gone || (this.settings.total > 0 && this.emitted >= this.settings.total);
    return isDone && this.particles.length === 0;
  }

  private emit(): void {
    if (this.origin.gone) return;
    const { size, life, speed, angle, red, green, blue, alpha, cap, total, allAtOnce } = this.settings;
    const room = Math.min(
      cap ? cap - this.particles.length : Infinity,
      total ? total - this.emitted : Infinity,
    );
    for (let left = allAtOnce ? room : Math.min(1, room); left > 0; left--) {
      this.emitted++;
      this.particles.push({
        size: within(size),
        life: within(life),
        age: 0,
        speed: within(speed),
        angle: within(angle),
        x: this.origin.x,
        y: this.origin.y,
        tint: (within(red) << 16) | (within(green) << 8) | within(blue),
        alpha: within(alpha) / 255,
      });
    }
  }

  advance(ticks: number): void {
    this.particles = this.particles.filter((particle) => (particle.age += ticks) < particle.life);
    for (this.wait -= ticks; this.wait < 0; this.wait += Math.max(1, this.settings.delay)) this.emit();
  }

  paint(brush: Brush): void {
    const { sprite, growth } = this.settings;
    for (const particle of this.particles) {
      const { size, life, age, speed, angle, tint, alpha } = particle;
      const share = age / life;
      const eased = share * (2 - share);
      const reach = (speed * life * eased) / 2;
      const x = particle.x + Math.sin((angle * Math.PI) / 180) * reach;
      const y = particle.y - Math.cos((angle * Math.PI) / 180) * reach;
      brush.draw(sprite, x, y, size * (1 + (growth - 1) * eased), angle, alpha * (1 - share * share), tint);
    }
  }
}
