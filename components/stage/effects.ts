import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Point } from '@/game/engine/math';
import { Emitter, type EmitterSettings } from './particles';
import type { Paint } from './sprite-art';

/** In a crowd, the oldest make way. */
const MAX_EMITTERS = 80;

/** The live emitters of one layer. */
export class Effects {
  private emitters: Emitter[] = [];

  emit(origin: Point, ...settings: EmitterSettings[]): void {
    this.emitters.push(...settings.map((each) => new Emitter(each, origin)));
    this.emitters.splice(0, this.emitters.length - MAX_EMITTERS);
  }

  readonly paint: Paint = (brush, seconds) => {
    for (const emitter of this.emitters) {
      emitter.advance(Math.min(seconds, 1) * TICKS_PER_SECOND);
      emitter.paint(brush);
    }
    this.emitters = this.emitters.filter((emitter) => !emitter.isSpent);
  };
}
