import { describe, expect, test } from 'vitest';
import { banana } from '@/game/banana/definition';
import { outbreak } from '@/game/outbreak/definition';
import { formatGap } from '@/lib/formats/score';
import { kuvid } from '@/game/kuvid/definition';
import { readSaveFile } from '@/lib/client/save-file';
import { checkQuery, linkTo, readQuery } from '@/lib/formats/config-link';

const read = (query) => checkQuery(kuvid, readQuery(kuvid, query));

describe('a config link', () => {
  test.each([
    '?alphaAtoms=50&alphaSpin=true&difficulty=hard&seed=7',
    '?utm_source=chat&seed=7&fbclid=x&difficulty=hard&alphaSpin=true&alphaAtoms=50',
    '?ALPHAATOMS=50&AlphaSpin=TRUE&Difficulty=Hard&SEED=7',
    '?%20alphaAtoms=+50%20&alphaSpin=1&difficulty=hard%0A&seed=007&',
    '?alphaAtoms=５０&amp;alphaSpin=yes&amp;difficulty=hard&amp;seed=7?ref=app',
  ])('%s is the same game', (query) => {
    const setup = read(query);
    expect(setup.errors).toEqual({});
    expect(linkTo('build', kuvid, setup)).toBe(
      '/build/kuvid?alphaAtoms=50&alphaSpin=true&difficulty=hard&seed=7&rules=1',
    );
  });

  test.each([
    ['unit=26', 'unit', 'Size must be a whole number from 5 to 25.'],
    ['seconds=', 'seconds', 'Time limit must be a whole number from 10 to 1800.'],
    ['betaAtoms', 'betaAtoms', 'Beta atoms must be a whole number from 0 to 1000.'],
    ['betaAtoms=1.000', 'betaAtoms', 'Beta atoms must be a whole number from 0 to 1000.'],
    ['difficulty=ha', 'difficulty', 'Difficulty must be easy, medium or hard.'],
    ['betaSpin=tr', 'betaSpin', 'Beta spin must be true or false.'],
    ['seed=4294967296', 'seed', 'Seed must be a whole number from 0 to 4294967295.'],
  ])('with %s names the field and its range, and keeps the rest', (pair, key, message) => {
    expect(read(`?pace=200&${pair}`)).toEqual({
      rulesVersion: 1,
      config: kuvid.config.parse({ pace: 200 }),
      errors: { [key]: message },
    });
  });
});

describe('a save file', () => {
  test.each([
    ['', /is empty/],
    ['{"format":1,"ga', /cut short/],
    ['\u0089PNG', /not a saved game/],
  ])('holding %j is refused with the cause', async (text, message) => {
    await expect(readSaveFile(new File([text], 'save.json'))).rejects.toThrow(message);
  });

  test('over 32 MB is refused unread', async () => {
    await expect(readSaveFile({ size: 32 * 1024 * 1024 + 1 })).rejects.toThrow(
      'too large: a save has at most 32 MB',
    );
  });
});

test('the gap between two scores is that between the figures shown', () => {
  expect(formatGap(kuvid, 6.106, 4.394)).toBe('1.72');
  expect(formatGap(banana, -100, 1250)).toBe('1350');
  expect(formatGap(outbreak, 1000, 12_500)).toBe('11,500');
});
