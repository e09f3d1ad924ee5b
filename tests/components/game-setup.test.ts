import { expect, test } from 'vitest';
import { games } from '@/game/registry';
import { dailyTerms } from '@/lib/formats/daily';
import { setupOf, setupOfSave } from '@/lib/formats/setup';

const { kuvid } = games;
const terms = (changes, seed = undefined) => ({ rulesVersion: 1, config: kuvid.config.parse(changes), seed });
const lastWeek = dailyTerms(kuvid, Date.now() - 7 * 86_400_000);

test.each([
  [terms({}), 'Classic'],
  [terms({ alphaStructure: 'linear', seconds: 120, pace: 200 }, 7), 'Sprint'],
  [terms({ pace: 55 }), 'Custom'],
  [terms({ mode: 'computer' }, lastWeek.seed), 'Race'],
  [dailyTerms(kuvid), 'Daily'],
  [terms({ betaStructure: 'linear' }, lastWeek.seed), 'Daily'],
  [terms({ pace: 55 }, lastWeek.seed), 'Custom'],
])('a setup is named for what it is: %# is %s', (given, name) => {
  expect(setupOf(kuvid, given).name).toBe(name);
});

test('a save’s setup keeps a seed that was chosen or a daily’s, and no other', () => {
  expect(setupOfSave(kuvid, { ...terms({}, 7), fixedSeed: true }).seed).toBe(7);
  expect(setupOfSave(kuvid, lastWeek).seed).toBe(lastWeek.seed);
  expect(setupOfSave(kuvid, terms({}, 7)).seed).toBeUndefined();
});
