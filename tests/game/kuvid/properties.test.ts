import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { kuvid } from '@/game/kuvid/definition';
import { ELEMENTS, SHIELDS } from '@/game/elements/elements';
import { botPlay } from '../bot-play';

const element = fc.constantFrom(...ELEMENTS);
const command = fc.oneof(
  fc.record({ type: fc.constant('move'), direction: fc.constantFrom(-1, 0, 1) }),
  fc.record({ type: fc.constant('turn'), steps: fc.integer({ min: -18, max: 18 }) }),
  fc.record({ type: fc.constantFrom('fire', 'fire', 'switch') }),
  fc.record({ type: fc.constant('convert'), from: element, to: element }),
  fc.record({ type: fc.constant('load'), element }),
  fc.record({ type: fc.constant('shield'), shield: fc.constantFrom(...SHIELDS) }),
);
const countKeys = Object.keys(kuvid.config.parse({})).filter((key) =>
  /^(?!rival).*(Atom|Molecule|Blocker|Powerup|Shield)s$/.test(key),
);
const config = fc
  .record({
    ...Object.fromEntries(countKeys.map((key) => [key, fc.nat(12)])),
    unit: fc.integer({ min: 5, max: 25 }),
    pace: fc.integer({ min: 50, max: 300 }),
    seconds: fc.integer({ min: 10, max: 40 }),
    difficulty: fc.constantFrom('easy', 'medium', 'hard'),
    breaking: fc.constantFrom('full', 'single'),
  })
  .filter((changes) => kuvid.config.safeParse(changes).success)
  .map((changes) => kuvid.config.parse(changes));
const seed = fc.nat(0xffffffff);
const script = fc.array(command, { minLength: 20, maxLength: 60 });
const options = { seed: 302, numRuns: 60 };

/** Plays a script round and round, a command every fifth tick. */
function play(playthrough, commands, until, onTick = undefined) {
  while (!isOver(playthrough) && playthrough.ticks < until) {
    const { ticks } = playthrough;
    advance(playthrough, ticks % 5 === 0 ? [commands[(ticks / 5) % commands.length]] : []);
    onTick?.(playthrough.state);
  }
  return playthrough;
}

function faultIn(state) {
  const bodies = [state.shooter, ...state.molecules, ...state.blockers, ...state.powerups, ...state.shots];
  const stray = bodies.find(({ x, y }) => !(x >= 0 && x <= 1200 && y >= 0 && y <= 800));
  const counts = [state.heldPowerups, state.shields, state.catches].flatMap(Object.values);
  counts.push(...state.toCome.map(({ count }) => count), state.shooter.health, kuvid.score(state));
  return stray ?? (counts.every((count) => count >= 0 && Number.isFinite(count)) ? null : counts);
}

test('nothing leaves the field, no count goes negative or NaN, and every game ends', () => {
  fc.assert(
    fc.property(config, seed, script, (config, seed, script) => {
      const played = play(startPlaythrough(kuvid, config, seed), script, config.seconds * 60, (state) => {
        const fault = faultIn(state);
        if (fault) expect.fail(JSON.stringify(fault));
      });
      expect(isOver(played)).toBe(true);
    }),
    options,
  );
});

test('a game saved and loaded at any tick ends exactly as one never interrupted', () => {
  fc.assert(
    fc.property(config, seed, script, fc.nat(2400), (config, seed, script, at) => {
      const whole = play(startPlaythrough(kuvid, config, seed), script, Infinity);
      const saved = play(startPlaythrough(kuvid, config, seed), script, at % whole.ticks);
      const loaded = replay(kuvid, parseRecording(kuvid, JSON.parse(JSON.stringify(toRecording(saved)))));
      expect(loaded.state).toEqual(saved.state);
      expect(play(loaded, script, Infinity).state).toEqual(whole.state);
    }),
    options,
  );
});

test('the bot aims, dodges, catches and fires powerups, shields and blends', () => {
  const seen = new Set();
  const { state } = botPlay(kuvid, {}, 3, { onEvent: ({ type }) => seen.add(type) });
  expect([...seen]).toEqual(
    expect.arrayContaining(['collected', 'caught', 'neutralised', 'shielded', 'converted']),
  );
  expect(Object.values(state.catches).reduce((a, b) => a + b) / state.atomsFired).toBeGreaterThan(0.8);

  const idle = startPlaythrough(kuvid, kuvid.config.parse({}), 3);
  while (!isOver(idle)) advance(idle, []);
  expect(100 - state.shooter.health).toBeLessThan((100 - idle.state.shooter.health) / 2);
});
