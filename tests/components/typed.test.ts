import { expect, test } from 'vitest';
import { games } from '@/game/registry';
import { playerName } from '@/lib/formats/accounts';
import { checkQuery, readQuery } from '@/lib/formats/config-link';
import { saveName } from '@/lib/formats/names';

const read = (query) => checkQuery(games.kuvid, readQuery(games.kuvid, query));

test.each(['٤٥', '۴۵', '४५', '๔๕', '４５', '𝟜𝟝', '৪5'])('%s in a number field is 45', (text) => {
  expect(checkQuery(games.kuvid, { alphaAtoms: text })).toMatchObject({
    config: { alphaAtoms: 45 },
    errors: {},
  });
});

test.each(['.', ')', ').', '!', ',', '”', '%29', '%E2%80%9D.', '>', '。'])(
  'a link that ends a sentence in %s means the same',
  (mark) => {
    for (const query of ['?difficulty=hard', '?pace=150&seed=7'])
      expect(read(query + mark)).toEqual(read(query));
  },
);

test.each(['\u2800\u2800', '\u3164\u3164', '\u200b\u2800 \u2800', '\u0301\u0301'])(
  'a name of %j is refused, since it shows as nothing',
  (name) => {
    expect(playerName.safeParse(name).error.issues[0].message).toBe(
      'A name needs something that can be seen.',
    );
    expect(saveName.safeParse(name).success).toBe(false);
  },
);
