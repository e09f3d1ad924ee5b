import { atom } from 'jotai';
import { type GameDefinition, type Tagged, TICKS_PER_SECOND } from '@/game/engine/definition';
import { startPlaythrough } from '@/game/engine/playthrough';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { Seat } from '@/lib/client/seat';
import { store } from '@/lib/client/store';
import type { GameView } from '../view';

/** The time that a lesson stays ticked before the next begins. */
const PRAISE_TICKS = 1.2 * TICKS_PER_SECOND;

/** Real play that never ends, and goes through a tutorial's lessons as the player does each. */
export class Practice {
  readonly seat: Seat;
  /** `lesson` is one past the last when all are done. */
  readonly progressAtom = atom({ lesson: 0, isDone: false });
  private praiseLeft = 0;

  constructor(private readonly view: GameView) {
    const { game, tutorial } = view;
    const practice: GameDefinition = { ...game, isOver: () => false, step: (...tick) => this.step(...tick) };
    const playthrough = startPlaythrough(practice, game.config.parse(tutorial.changes), 1);
    tutorial.tend(playthrough.state);
    tutorial.lessons[0]?.begin?.(playthrough.state);
    this.seat = new Seat(playthrough, ({ input }) => view.createPilot(input));
  }

  private step(state: unknown, commands: readonly Tagged[], emit: (event: Tagged) => void): void {
    const { game, tutorial } = this.view;
    const { lesson: index, isDone } = store.get(this.progressAtom);
    const lesson = isDone ? undefined : tutorial.lessons[index];
    const events: Tagged[] = [];
    tutorial.tend(state);
    lesson?.tend?.(state);
    game.step(state, commands, (event) => events.push(event));
    events.forEach(emit);

    if (lesson?.isDone(state, events)) {
      playSound('step', SOUNDS.step);
      this.praiseLeft = PRAISE_TICKS;
      store.set(this.progressAtom, { lesson: index, isDone: true });
    } else if (isDone && --this.praiseLeft <= 0) {
      tutorial.lessons[index + 1]?.begin?.(state);
      store.set(this.progressAtom, { lesson: index + 1, isDone: false });
    }
  }
}
