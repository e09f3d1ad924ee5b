import { expect, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { rulesOf } from '@/game/engine/versions';
import { kuvid } from '@/game/kuvid/definition';
import { checkQuery, linkTo, readQuery } from '@/lib/formats/config-link';
import { boardKey, runId } from '@/lib/formats/runs';
import { fixture } from '../server/fixture';
import { botPlay } from './bot-play';
import { withNewRules as game } from './new-rules';

const released = fixture('recordings/kuvid-1-run.json');

test('a recording is played by the rules that it names', () => {
  expect(replay(game, parseRecording(game, released)).state).toEqual(
    replay(kuvid, parseRecording(kuvid, released)).state,
  );
  expect(() => replay(game, parseRecording(game, { ...released, rulesVersion: 2 }))).toThrow();
  const fresh = toRecording(botPlay(game, { seconds: 10 }, 1));
  expect(fresh.rulesVersion).toBe(2);
  expect(replay(rulesOf(game, 1), parseRecording(rulesOf(game, 1), fresh)).state.stride).toBe(4);
});

test.each([
  [{ commands: [[0, { type: 'wave' }]] }, /not one of/],
  [{ config: { wind: 1 } }, /newer version/],
])('each version has its own schemas: %j is of version 2 only', (changes, reason) => {
  expect(() => parseRecording(game, { ...released, ...changes })).toThrow(reason);
  expect(parseRecording(game, { ...released, ...changes, rulesVersion: 2 })).toMatchObject(changes);
});

test('an old run keeps its id and its board, which is not the new one', () => {
  const run = parseRecording(game, released);
  expect([runId(game, run), boardKey(game, run)]).toEqual([runId(kuvid, run), boardKey(kuvid, run)]);
  expect(boardKey(game, { rulesVersion: 1, config: {} })).toBe('kuvid/1?');
  expect(boardKey(game, { rulesVersion: 2, config: {} })).toBe('kuvid/2?');
});

test.each([
  ['?pace=200', 2],
  ['?pace=200&seed=7', 1],
  ['?pace=200&rules=1', 1],
  ['?wind=3&seed=7&rules=2', 2],
])('the link %s is of rules %i, and is written with its rules', (query, rulesVersion) => {
  const terms = checkQuery(game, readQuery(game, query));
  expect(terms).toMatchObject({ rulesVersion, errors: {} });
  expect(linkTo('play', game, terms)).toBe(`/play/kuvid${query.replace(/seed=7$/, '$&&rules=1')}`);
});

test('a link to rules that the site lacks says so', () => {
  expect(checkQuery(game, readQuery(game, 'rules=3')).errors.rules).toMatch(/its newest is 2/);
});
