// Searches for a high-scoring way to win a level of Outbreak, at a pace and with a precision that a person can match.
import { healthOf } from '@/game/outbreak/boss/fight';
import { Judge } from '@/game/outbreak/bot/judge';
import { SKILLS } from '@/game/outbreak/bot/skills';
import { aimWith, usesFor } from '@/game/outbreak/bot/tools';
import type { Command } from '@/game/outbreak/commands';
import { pointsFor } from '@/game/outbreak/hits';
import { HANGING_TICKS } from '@/game/outbreak/lattice/motion';
import { copyOf } from '@/game/outbreak/rehearsal';
import type { State } from '@/game/outbreak/state';
import { step } from '@/game/outbreak/step';

const STANDS = [42, 150, 260, 375, 490, 600, 708];
const PRESS_TICKS = 10;
/** After a shot has landed. */
const THINKING_TICKS = 30;
const MOST_SHOTS = 70;
/** It looks for a better win for this many shots after the first. */
const PATIENCE = 5;
const BEAM = 8;
const AIMS_A_STAND = 3;
const MOVES_A_PLAY = 14;

/** A game under way, and the commands that led to it. */
class Play {
  constructor(
    readonly state: State,
    readonly log: [tick: number, command: Command][] = [],
  ) {}

  fork(): Play {
    return new Play(copyOf(this.state), [...this.log]);
  }

  do(...commands: Command[]): this {
    if (this.state.ending) return this;
    for (const command of commands) this.log.push([this.state.tick, command]);
    step(this.state, commands, () => {});
    return this;
  }

  until(isDone: (state: State) => boolean): this {
    while (!this.state.ending && !isDone(this.state)) this.do();
    return this;
  }

  wait(ticks: number): this {
    const end = this.state.tick + ticks;
    return this.until(({ tick }) => tick >= end);
  }

  walkTo(x: number): this {
    const direction = x < this.state.shooter.x ? -1 : 1;
    if (x === this.state.shooter.x) return this;
    this.do({ type: 'move', direction }).until(({ shooter }) => (x - shooter.x) * direction <= 0);
    return this.do({ type: 'move', direction: 0 });
  }

  /** Waits until there is something to shoot at, and it has been seen. */
  settle(): this {
    this.until(({ shots }) => shots.length === 0).do();
    this.until(({ phase, tick, phaseAt }) => phase === 'playing' && tick >= phaseAt + HANGING_TICKS);
    return this.wait(THINKING_TICKS);
  }
}

interface Move {
  /** With the shooter in place. */
  from: Play;
  presses: Command[];
  degrees: number;
  worth: number;
}

function movesFrom(from: Play): Move[] {
  // The buttons take a moment, so it aims at the sky as it will be by then.
  const { state } = from.fork().wait(2 * PRESS_TICKS);
  const { loaded, next, shooter, shotsLeft } = state;
  const judge = new Judge(state, SKILLS.expert);
  return (shotsLeft === 1 || next.element === loaded.element ? [loaded] : [loaded, next]).flatMap((atom) => {
    const presses: Command[] = atom === loaded ? [] : [{ type: 'switch' }];
    const plain = judge.aimsFrom(shooter.x, atom).slice(0, AIMS_A_STAND);
    const withTools = usesFor(state, atom).map((use) => ({
      presses: [...presses, use.press],
      ...aimWith(state, judge, SKILLS.expert, use, atom, { ...atom, isFragment: true }),
    }));
    return [...plain, ...withTools].map((aim) => ({ from, presses, ...aim }));
  });
}

function make({ from, presses: [first, second], degrees }: Move): Play {
  const play = from.fork();
  for (const press of [first, second]) play.do(...(press ? [press] : [])).wait(PRESS_TICKS - 1);
  return play.do({ type: 'aim', degrees }, { type: 'fire' }).settle();
}

function playsAfter(play: Play): Play[] {
  const { x } = play.state.shooter;
  const stands = [x, ...STANDS.filter((stand) => Math.abs(stand - x) > 30)];
  const moves = stands
    .flatMap((stand) => movesFrom(play.fork().walkTo(stand)))
    .sort((a, b) => b.worth - a.worth);
  // With few shots, one that looks poor may open the way.
  return (play.state.shotsLeft === null ? moves.slice(0, MOVES_A_PLAY) : moves).map(make);
}

const ownCount = ({ molecules }: State): number =>
  molecules.filter((each) => each.cell && !each.isGrown).length;
const promise = (state: State): number => state.score + pointsFor(0, ownCount(state)) * state.multiplier;
const workLeft = (state: State): number =>
  (state.boss ? 100 * healthOf(state.boss).left : -1000 * state.board) + ownCount(state) + state.infection;

/** Half of those kept promise the most, and half are nearest to winning. */
function prune(plays: Play[]): Play[] {
  const keyOf = ({ state }: Play): string =>
    [
      state.score,
      workLeft(state),
      state.loaded.element,
      state.next.element,
      Object.values(state.charges),
    ].join();
  const distinct = [...new Map(plays.toReversed().map((play) => [keyOf(play), play])).values()];
  const best = (rank: (state: State) => number): Play[] =>
    distinct.toSorted((a, b) => rank(b.state) - rank(a.state)).slice(0, BEAM / 2);
  return [...new Set([...best(promise), ...best((state) => -workLeft(state))])];
}

/** Every win that a beam search finds, best first. */
export function solve(start: State): { state: State; log: Play['log'] }[] {
  const wins: Play[] = [];
  let beam = [new Play(start).settle()];
  for (let left = MOST_SHOTS; left > 0 && beam.length > 0; left--) {
    const plays = beam.flatMap(playsAfter);
    wins.push(...plays.filter(({ state }) => state.ending === 'won'));
    if (wins.length > 0) left = Math.min(left, PATIENCE);
    beam = prune(plays.filter(({ state }) => !state.ending));
  }
  return wins.sort((a, b) => b.state.score - a.state.score);
}
