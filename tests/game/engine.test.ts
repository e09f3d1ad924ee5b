import { describe, expect, test } from 'vitest';
import { cos, sin } from '@/game/engine/math';
import { toRecording } from '@/game/engine/playthrough';
import { createRandom, nextFloat } from '@/game/engine/random';
import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { kuvid } from '@/game/kuvid/definition';
import { botPlay } from './bot-play';

test('sine and cosine agree with the platform’s, and are exact on the axes', () => {
  for (let degrees = -720; degrees <= 720; degrees += 1.5) {
    expect(sin(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
    expect(cos(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
  }
  expect([sin(0), sin(90), sin(-90), cos(0), cos(90)]).toEqual([0, 1, -1, 1, 0]);
});

test('random streams are even, and unrelated to each other', () => {
  const sky = createRandom(7, 'sky');
  const gun = createRandom(7, 'gun');
  const cells = Array(16).fill(0);
  for (let draw = 0; draw < 16_000; draw++)
    cells[Math.floor(nextFloat(sky) * 4) * 4 + Math.floor(nextFloat(gun) * 4)]++;
  for (const count of cells) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

describe('a recording is refused, with the cause, when', () => {
  const good = toRecording(botPlay(kuvid, { seconds: 10 }, 7));
  const fire = { type: 'fire' };

  test.each([
    ['it is something else', { format: undefined }, /not a saved game/],
    ['its format is newer', { format: 2 }, /newer version/],
    ['its rules are newer', { rulesVersion: 99 }, /newer version/],
    ['it has a setting that we lack', { config: { gravity: 2 } }, /newer version/],
    ['it is of another game', { game: 'chess' }, /another game/],
    ['its seed is negative', { seed: -1 }, /“seed”/],
    ['it runs past 30 minutes', { ticks: 108_001 }, /“ticks”/],
    ['a setting is out of range', { config: { pace: 1 } }, /Pace must be a whole number from 50 to 300/],
    ['a command is unknown', { commands: [[0, { type: 'win' }]] }, /command 1 is not one of/],
    [
      'commands go back in time',
      { commands: [5, 4].map((tick) => [tick, fire]) },
      /command 2 is out of order/,
    ],
    ['a command follows its last tick', { commands: [[600, fire]] }, /command 1 is out of order/],
    ['it has too many commands', { commands: Array(150_001).fill([0, fire]) }, /more than 150,000/],
    ['its score was edited', { score: 99 }, /claims a score of 99/],
    ['it outlasts its game', { ticks: 601 }, /after its game has ended/],
  ])('%s', (_, change, message) => {
    expect(() => replay(kuvid, parseRecording(kuvid, { ...good, ...change }))).toThrow(message);
  });
});
