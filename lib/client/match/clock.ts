import { TICKS_PER_SECOND } from '@/game/engine/definition';

/** A longer frame is a stall, and the time beyond this is dropped so that nothing fast-forwards. */
const LONGEST_FRAME = 0.15;
/** Frame times that add up to a whole tick may fall short of it by rounding. */
const SLACK = 1e-6;

/** Turns frames of any length into fixed ticks. */
export class Clock {
  /** How far the picture is from the tick before last to the last one, 0–1. */
  blend = 1;
  private owed = 0;
  private phase: 'stopped' | 'starting' | 'running' = 'starting';

  /** Takes effect at once, whereas a canvas learns of a pause a few frames late. */
  stop(): void {
    this.phase = 'stopped';
  }

  /** The frame that follows spans the pause, so it is not counted. */
  start(): void {
    this.phase = 'starting';
  }

  ticksFor(seconds: number, speed: number = 1): number {
    if (this.phase !== 'running') {
      if (this.phase === 'starting') this.phase = 'running';
      return 0;
    }
    this.owed += Math.min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND * speed;
    const ticks = Math.floor(this.owed + SLACK);
    this.owed -= ticks;
    this.blend = Math.max(0, this.owed);
    return ticks;
  }
}
