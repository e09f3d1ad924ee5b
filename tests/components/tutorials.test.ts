import { expect, test } from 'vitest';
import { view as banana } from '@/components/games/banana/view';
import { view as boxes } from '@/components/games/boxes/view';
import { view as island } from '@/components/games/island/view';
import { view as outbreak } from '@/components/games/outbreak/view';
import { view as recoil } from '@/components/games/recoil/view';
import { startTutorial } from '@/components/shell/tutorial/start-tutorial';
import { bestSwap } from '@/game/banana/bot';
import { store } from '@/lib/client/store';

// KuVid's is played by keys, in a browser test.

const degreesTo = (from, to) =>
  Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
const aim = (degrees) => [{ type: 'aim', degrees }];
const shootNearest = ({ ship, enemies }) => (enemies[0] ? aim(degreesTo(ship, enemies[0])) : []);
const buy = (kind) => ({ type: 'buy', seat: 0, kind });
const point = ({ x, y }) => ({ type: 'point', seat: 0, x, y });
const ids = (cards) => cards.map(({ id }) => id);
const place = ({ players }) => ({ type: 'place', town: 0, cards: ids(players[0].hand).slice(0, 1) });
const send = ({ towns }, from, to) => ({ type: 'send', from, to, cards: ids(towns[from].cards.slice(1)) });

function takeHint(state) {
  const [from, to] = (state.phase === 'rest' && bestSwap(state)) || [];
  return from === undefined ? [] : [{ type: 'swap', from, to }];
}

function fireAt({ shooter, shots }, target) {
  if (!target || target.y !== target.lastY) return [];
  const degrees = degreesTo({ x: shooter.x, y: 930 }, target);
  return shots.length > 0 ? [] : [...aim(degrees > 180 ? degrees - 360 : degrees), { type: 'fire' }];
}

const isInField = ({ y }) => y > 0;

function standUnder({ shooter, powerups: [powerup] }) {
  const gap = (powerup?.x ?? shooter.x) - shooter.x;
  return [{ type: 'move', direction: Math.abs(gap) < 20 ? 0 : Math.sign(gap) }];
}

/** What a player does in each lesson, ten times a second, by its text. */
const PUPILS = [
  [
    recoil,
    [
      () => aim(90),
      () => [{ type: 'coast' }],
      shootNearest,
      shootNearest,
      (state) => (state.shards[0] ? aim(degreesTo(state.shards[0], state.ship)) : shootNearest(state)),
    ],
  ],
  [
    boxes,
    [
      () => [point({ x: 450, y: 300 })],
      () => [buy('regular')],
      ({ running }) => (running ? [] : [{ type: 'run', running: true }]),
      () => [buy('ranged')],
      ({ bases }) => [point(bases[4]), buy('wall')],
    ],
  ],
  [
    island,
    [
      (state) => [place(state)],
      (state) => [place(state)],
      (state) => [send(state, 0, 1)],
      (state) => [place(state), send(state, 0, 2)],
      (state) => [send(state, 2, 14)],
    ],
  ],
  [banana, Array(4).fill(takeHint)],
  [
    outbreak,
    [
      (state) => fireAt(state, state.molecules.findLast(isInField)),
      (state) =>
        state.loaded.element === 'beta'
          ? fireAt(state, state.molecules.findLast(isInField))
          : [{ type: 'switch' }],
      ({ shots, tick }) => (shots.length > 0 ? [] : [...aim(44 + (tick % 7)), { type: 'fire' }]),
      standUnder,
      (state) => (state.shots.length > 0 ? [] : [{ type: 'load' }, ...fireAt(state, state.anchors[0])]),
      (state) => [{ type: 'shield', shield: 'eta' }, ...fireAt(state, state.anchors[0])],
    ],
  ],
];

function learn(view, doings) {
  const decide = (state) => {
    const { lesson, isDone } = store.get(tutorial.progressAtom);
    return isDone || tutorial.match.own.playthrough.ticks % 6 ? [] : (doings[lesson]?.(state) ?? []);
  };
  const tutorial = startTutorial({ ...view, createControls: (input) => ({ input, decide }) });
  return { ...tutorial, lesson: () => store.get(tutorial.progressAtom).lesson };
}

test.each(PUPILS.map(([view, doings]) => [view.game.title, view, doings]))(
  '%s’s tutorial waits, and is played to its end',
  (_, view, doings) => {
    expect(doings).toHaveLength(view.tutorial.lessons.length);
    const idle = learn(view, []);
    idle.match.play(3600);
    expect(idle.lesson()).toBe(0);
    const { match, lesson } = learn(view, doings);
    match.play(2 * 3600);
    expect(view.tutorial.lessons[lesson()]?.title).toBeUndefined();
  },
);

test('in Banana Forge’s tutorial, a swap that makes no line stands', () => {
  const { match } = learn(banana, [({ swaps }) => (swaps ? [] : [{ type: 'swap', from: 6, to: 7 }])]);
  const [one, other] = match.own.state.board.slice(6);
  match.play(300);
  expect(match.own.state.board.slice(6, 8)).toEqual([other, one]);
});
