import { incomingFor, isFinished } from '@/game/engine/race';
import type { Seat } from '../seat';

/** Plays a frame of a race on one device. Each attack arrives on the tick after it was sent, either way. */
export function playSideBySide(first: Seat, second: Seat, seconds: number): void {
  const { game } = first.playthrough;
  const ticks = first.clock.ticksFor(seconds);
  for (let tick = 0; tick < ticks && !isFinished(first.playthrough); tick++) {
    const toFirst = incomingFor(game, first.state, game.race?.sentBy(second.state) ?? []);
    const toSecond = incomingFor(game, second.state, game.race?.sentBy(first.state) ?? []);
    first.step(toFirst);
    second.step(toSecond);
  }
  second.clock.blend = first.clock.blend;
  if (ticks > 0) for (const seat of [first, second]) seat.publish();
}
