import { expect, test } from 'vitest';
import { lastLandingTick } from '@/game/kuvid/last-landing';
import { kuvid } from '@/game/kuvid/definition';
import { only, quietWorld, world } from './world';

test('the game ends when time is up, and then stands still', () => {
  const game = world({ seconds: 10, pace: 300, ...only('Blockers') });
  game.run(599);
  expect(kuvid.isOver(game.state)).toBe(false);
  game.run(1);
  expect(game.state.ending).toBe('time');
  const final = structuredClone(game.state);
  game.send({ type: 'fire' });
  expect(game.state).toEqual(final);
});

test('the game ends when the last molecule has landed', () => {
  const game = world({ ...only('Molecules', 0, 0, 0, 1), ...only('Blockers'), ...only('Powerups') });
  game.run(384);
  expect(game.state.ending).toBe(null);
  game.run(1);
  expect(game.state.ending).toBe('molecules');
});

test('the game ends when the last atom has left the air, not the gun', () => {
  const game = quietWorld(only('Atoms', 1));
  game.send({ type: 'fire' });
  game.run(729);
  expect(game.state.ending).toBe(null);
  game.run(1);
  expect(game.state.ending).toBe('atoms');
});

function catchAt(game, tick, neutrons) {
  game.run(tick - 1 - game.state.tick);
  game.hold('sigma', neutrons);
  game.place('molecule', 'sigma', 600, 670);
  game.send({ type: 'fire' });
}

test('the score is the efficiencies, plus 1 over the clock at the last catch', () => {
  const game = quietWorld();
  game.run(10);
  expect(kuvid.score(game.state)).toBe(0);
  catchAt(game, 30, 64);
  expect(kuvid.score(game.state)).toBeCloseTo(0.85 + 1, 12);
  catchAt(game, 240, 67);
  game.run(600);
  expect(kuvid.score(game.state)).toBeCloseTo(0.85 + 0.896875 + 0.25, 12);
});

test.each([
  [{}, 1],
  [{ difficulty: 'hard', unit: 7, pace: 130 }, 2],
  [{ ...only('Molecules', 1, 1, 1), difficulty: 'easy' }, 3],
])('a game that is left alone ends on the tick foreseen for its last landing: %j', (changes, seed) => {
  const { state, send } = world({ ...only('Blockers'), ...changes }, seed);
  const foreseen = lastLandingTick(state.config, seed);
  while (!state.ending) send();
  expect([state.ending, state.tick]).toEqual(['molecules', foreseen]);
});
