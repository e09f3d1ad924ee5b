// What a page of the gallery costs over 10,000 levels and over 100,000, in each order, with a search and without.
import { strict as assert } from 'node:assert';
import { sql } from 'kysely';
import { createRandom, nextFloat, nextIndex } from '@/game/engine/random';
import { SORTS } from '@/lib/formats/levels';
import { termsOf, wordsOf } from '@/lib/server/gallery/terms';
import { median } from '../../game/bot-play';
import { accountRow, client, onBothDatabases } from './parts/crowd';

const BATCH = 200;
const random = createRandom(1, 'titles');
const WORDS = Array.from({ length: 5000 }, () =>
  Array.from({ length: 4 + nextIndex(random, 5) }, () => 'etaoinshrdlucmfw'[nextIndex(random, 16)]).join(''),
);
/** As in a language, a word's share falls with its rank. */
const anyWord = () => WORDS[Math.floor(WORDS.length ** nextFloat(random)) - 1];

const SEARCHES = {
  'no search': '',
  'one game': 'game=island',
  'the commonest word': `q=${WORDS[0]}`,
  'a rare word': `q=${WORDS[300]}`,
  'two common words': `q=${WORDS[0]}+${WORDS[1]}`,
  'no match': 'q=zzyzx',
};

async function addLevels(db, from, to) {
  for (let first = from; first < to; first += BATCH) {
    const author = `author ${first}`;
    const levels = Array.from({ length: BATCH }, (_, offset) => {
      const title = `${anyWord()} ${anyWord()}`;
      const facts = {
        code: `L${first + offset}`,
        listed_at: first + offset,
        likes: Math.floor(1 / nextFloat(random)) % 1e6,
      };
      return {
        ...facts,
        title,
        words: ` ${wordsOf(title).join(' ')}`,
        game: offset % 10 ? 'outbreak' : 'island',
        author_id: author,
        sky: facts.code,
        players: 1,
        winners: 1,
      };
    });
    const run = {
      account_id: author,
      rules_version: 2,
      board: '',
      seed: 0,
      ticks: 1,
      score: 1,
      created_at: 0,
      opened_at: 0,
      bytes: 2,
      config: '{}',
      recording: '{}',
    };
    const challenges = levels.map(({ code, game }) => ({ ...run, code, game, fingerprint: code }));
    const terms = levels.flatMap(({ title, game, code, listed_at, likes }) => {
      const hardness = nextIndex(random, 50) / 50;
      return termsOf(title, game, author).map((term) => ({ term, code, listed_at, likes, hardness }));
    });
    await db.transaction().execute(async (change) => {
      for (const [table, rows] of Object.entries({
        accounts: [accountRow(author)],
        challenges,
        levels,
        level_terms: terms,
      }))
        await change.insertInto(table).values(rows).execute();
    });
  }
}

async function measure(site) {
  const send = client(site);
  const times = {};
  // The first round warms the server up.
  for (let round = 0; round < 2; round++)
    for (const [name, search] of Object.entries(SEARCHES))
      for (const sort of SORTS) {
        const answers = [];
        while (answers.length < 61) answers.push(await send('GET', `/api/levels?sort=${sort}&${search}`));
        assert.equal(answers[0].body.levels.length === 0, name === 'no match');
        (times[name] ??= {})[sort] = median(answers.map(({ ms }) => ms));
      }
  return times;
}

await onBothDatabases(async ({ name, site, db }) => {
  const sizes = [];
  for (const [from, to] of [
    [0, 10_000],
    [10_000, 100_000],
  ]) {
    await addLevels(db, from, to);
    // PostgreSQL would do this by itself within a minute.
    if (name === 'PostgreSQL') await sql`analyze`.execute(db);
    sizes.push(await measure(site));
  }
  const [small, large] = sizes;
  for (const search of Object.keys(SEARCHES)) {
    const figures = SORTS.map(
      (sort) =>
        `${sort} ${large[search][sort].toFixed(1)} ms, ×${(large[search][sort] / small[search][sort]).toFixed(2)}`,
    );
    console.log(`${name}, ${search}: ${figures.join('; ')}`);
  }
});
