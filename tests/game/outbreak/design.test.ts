import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '@/game/engine/random';
import { outbreak } from '@/game/outbreak/definition';
import { readDesign, readDraft, writeDesign } from '@/game/outbreak/design';
import { spotsIn, levelSchema } from '@/game/outbreak/level';
import { LEVELS } from '@/game/outbreak/levels';
import { checkQuery, linkTo, readQuery } from '@/lib/formats/config-link';
import { BUNCH, designText, World } from './world';

const open = (link) => checkQuery(outbreak, readQuery(outbreak, link.replace(/^[^?]*/, '')));
const simple = (more = {}) => ({ name: 'Test', boards: [{ lattices: [{ rows: BUNCH }] }], ...more });
const sealed = (text) => `${text}-${createRandom(0, text).counter.toString(36)}`;
const withSpots = (level) => ({
  ...level,
  boards: level.boards.map((board) => ({
    ...board,
    lattices: board.lattices.map((each) => ({ ...each, rows: spotsIn([each]) })),
  })),
});

test('every level of the campaign goes through a link of under 2,000 characters, whole', () => {
  for (const level of LEVELS) {
    const link = linkTo('play', outbreak, { config: { design: designText(level) } });
    expect(link.length).toBeLessThan(2000);
    expect(withSpots(readDesign(open(`${link}.`).config.design))).toEqual(
      withSpots(levelSchema.parse(level)),
    );
  }
});

test('a name and a tip keep any letters through a link', () => {
  const words = fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 8 })
    .filter((each) => levelSchema.safeParse(simple({ name: each })).success);
  fc.assert(
    fc.property(words, words, (name, tip) => {
      const link = linkTo('play', outbreak, { config: { design: designText(simple({ name, tip })) } });
      expect(readDesign(open(link).config.design)).toMatchObject({ name, tip });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a link that is cut anywhere names the cause, or still opens its level', () => {
  const design = designText(LEVELS[5]);
  const link = `${linkTo('play', outbreak, { config: { design }, seed: 12 })}&ghost=level-ABC`;
  const start = link.indexOf('=') + 1;
  for (let length = start; length < link.length; length++) {
    const { config, errors } = open(link.slice(0, length));
    if (length < start + design.length) expect(errors.design).toMatch(/cut short/);
    else if (Object.keys(errors).length === 0) expect(config.design).toBe(design);
  }
  expect(open(`?design=${design}&rules=1`).errors.rules).toMatch(/cannot play/);
});

test.each([
  ['a'.repeat(4001), /too large/],
  [sealed('v2-t'), /newer version/],
  [writeDesign({ ...levelSchema.parse(simple()), shots: 100 }), /“shots” must be from 1 to 99/],
  [
    sealed(
      `v1-t-t-x-x-x-x-cannon-none-0-0-0-1-0-0-0-1-375-0-still-1-6-0-x-b${'.ffffffffffffff.fffffffffffffff'.repeat(6)}`,
    ),
    /at most 160/,
  ],
  [
    sealed('v1-t-t-x-x-x-x-cannon-none-0-0-0-1-0-0-0-1-375-0-still-1-6-0-x-b.vvvvvvvvvv'),
    /at most 8 spreading/,
  ],
  [sealed('v1-t-t-x-x-x-x-cannon-none-0-0-0-1-0-0-0-1-375-0-still-1-6-0-x-b.cc'), /an atom can take/],
])('what is past a limit is refused with its cause, %#', (text, cause) => {
  expect(readDesign(text)).toMatch(cause);
});

test('whatever its words are changed to, a level is refused with a sentence, or plays', () => {
  const word = fc.oneof(
    fc.constantFrom(
      'x',
      '',
      '0',
      'm1',
      '1e9',
      'nan',
      '99999999',
      'turn',
      'serpent',
      'b',
      'b.ff',
      't_zzzz_',
      't_0_',
      '__proto__',
    ),
    fc.nat(300).map(String),
    fc.stringMatching(/^[a-z._]{0,12}$/),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), word), { minLength: 1, maxLength: 3 });
  let played = 0;
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS.map(designText)), edits, (text, changes) => {
      const words = text.split('-').slice(0, -1);
      for (const [at, count, replacement] of changes)
        words.splice(at % words.length, count || 1, replacement);
      const design = sealed(words.join('-'));
      readDraft(design);
      const read = readDesign(design);
      if (typeof read === 'string') return void expect(read).toMatch(/\w+ \w+/);
      const world = new World(outbreak.create(outbreak.config.parse({ design }), 1))
        .wait(60)
        .do({ type: 'fire' })
        .wait(60);
      expect(world.state.molecules.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
      played++;
    }),
    { seed: 1, numRuns: 1500 },
  );
  expect(played).toBeGreaterThan(10);
});

test('a built level takes no other setting, is lost when its time is up, and is then not ranked', () => {
  const design = designText(simple({ seconds: 5 }));
  const config = outbreak.config.parse({ design, level: 3, pace: 200 });
  expect(config).toEqual(outbreak.config.parse({ design }));
  const { state } = new World(outbreak.create(config, 1)).until(({ ending }) => ending);
  expect([state.ending, state.tick, outbreak.isRanked(state)]).toEqual(['time', 300, false]);
});
