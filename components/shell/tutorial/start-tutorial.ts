import { atom, type Atom } from 'jotai';
import { type GameDefinition, type Tagged, TICKS_PER_SECOND } from '@/game/engine/definition';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import type { Match } from '@/lib/client/match/match';
import { startPractice } from '@/lib/client/match/practice';
import { store } from '@/lib/client/store';
import type { GameView } from '../view';

/** The time that a lesson stays ticked before the next begins. */
const PRAISE_TICKS = 1.2 * TICKS_PER_SECOND;

interface Progress {
  /** One past the last when all are done. */
  lesson: number;
  isDone: boolean;
}

/** Practice that goes through a tutorial's lessons as the player does each. */
export function startTutorial({ game, tutorial, createControls }: GameView): {
  match: Match;
  progressAtom: Atom<Progress>;
} {
  const progressAtom = atom<Progress>({ lesson: 0, isDone: false });
  let praiseLeft = 0;

  const step: GameDefinition['step'] = (state, commands, emit) => {
    const { lesson: index, isDone } = store.get(progressAtom);
    const lesson = isDone ? undefined : tutorial.lessons[index];
    const events: Tagged[] = [];
    tutorial.beforeTick(state);
    lesson?.beforeTick?.(state);
    game.step(state, commands, (event) => events.push(event));
    events.forEach(emit);

    if (lesson?.isDone(state, events)) {
      playSound('step', SOUNDS.step);
      praiseLeft = PRAISE_TICKS;
      store.set(progressAtom, { lesson: index, isDone: true });
    } else if (isDone && --praiseLeft <= 0) {
      tutorial.lessons[index + 1]?.begin?.(state);
      store.set(progressAtom, { lesson: index + 1, isDone: false });
    }
  };
  const match = startPractice({ ...game, step }, createControls, tutorial.changes);
  tutorial.beforeTick(match.own.state);
  tutorial.lessons[0]?.begin?.(match.own.state);
  return { match, progressAtom };
}
