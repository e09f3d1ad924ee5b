import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { gameOf, parseRecording, RecordingError } from '@/game/engine/recording';
import { replay, replayTo, startReplay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { checkQuery, linkTo, readQuery } from '@/lib/formats/config-link';
import { botPlay } from './bot-play';
import { cases, mutatedData, mutatedQueries } from './mutate';

const SENTENCE = /^\S.* .*\.$/s;

const numbersIn = (data) =>
  typeof data === 'object'
    ? Object.values(data ?? {}).flatMap(numbersIn)
    : typeof data === 'number'
      ? [data]
      : [];

describe.each(Object.values(games))('$title', (game) => {
  const sound = toRecording(botPlay(game, {}, 3, { until: 900 }));

  test('a mutated link gives a playable game, a link that reads back, and a sentence for each fault', () => {
    const read = (query) => checkQuery(game, readQuery(game, query));
    const holds = (query) => {
      const { errors, ...setup } = read(query);
      for (const message of Object.values(errors)) expect(message).toMatch(SENTENCE);
      expect(read(linkTo('build', game, setup).split('?')[1] ?? '')).toEqual({ ...setup, errors: {} });
      expect(botPlay(game, setup.config, setup.seed ?? 0, { until: 20 }).ticks).toBe(20);
    };
    fc.assert(fc.property(mutatedQueries(game), holds), cases(150));
  });

  test('a mutated recording plays out to its score, or is refused in a sentence', () => {
    const holds = (data) => {
      try {
        gameOf(data);
        const played = replay(game, parseRecording(game, data));
        expect(game.score(played.state)).toBe(data.score);
      } catch (error) {
        if (!(error instanceof RecordingError)) throw error;
        expect(error.message).toMatch(SENTENCE);
      }
    };
    fc.assert(fc.property(mutatedData(sound), holds), cases(150));
  });

  test('any well-formed command, at any moment, leaves every number in the state finite', () => {
    const odd = fc
      .constantFrom(...sound.commands.map(([, command]) => command))
      .chain(mutatedData)
      .map((data) => game.command.safeParse(data).data)
      .filter(Boolean);
    const holds = (added) => {
      const played = startReplay(game, sound);
      replayTo(
        played,
        [...sound.commands, ...added].sort(([a], [b]) => a - b),
        sound.ticks,
      );
      expect(numbersIn(played.state).filter((value) => !Number.isFinite(value))).toEqual([]);
    };
    fc.assert(fc.property(fc.array(fc.tuple(fc.nat(899), odd), { minLength: 10 }), holds), cases(10));
  });
});
