import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isOver } from '@/game/engine/playthrough';
import { rankingOf } from '@/game/engine/match';
import { winnerOf } from '@/game/engine/ranking';
import { gameOf, parseRecording } from '@/game/engine/recording';
import { replayMatch } from '@/game/engine/replay';

import { findGame, games } from '@/game/registry';
import { checkQuery, readQuery } from '@/lib/formats/config-link';
import { fixture } from '../server/fixture';
import { hashOf, PINNED } from './endings';
import { visibleEnd } from './visible';

const namesIn = (folder) => readdirSync(`tests/fixtures/${folder}`);

function open(data) {
  const game = findGame(gameOf(data));
  return replayMatch(game, parseRecording(game, data));
}

test.each(Object.keys(games))('%s has a save, a run and links', (id) => {
  expect(namesIn('recordings')).toEqual(expect.arrayContaining([`${id}-1-save.json`, `${id}-1-run.json`]));
  expect(namesIn('links')).toContain(`${id}.json`);
});

test.each(namesIn('recordings'))('%s still plays out to its score', (name) => {
  const data = fixture(`recordings/${name}`);
  const [played] = open(data);
  expect([played.ticks, played.game.score(played.state), isOver(played)]).toEqual([
    data.ticks,
    data.score,
    name.includes('run'),
  ]);
});

test.each(namesIn('races'))('the race %s still plays out to its result', (name) => {
  const race = fixture(`races/${name}`);
  const ranking = rankingOf(open(race));
  expect({ winner: winnerOf(ranking), reason: ranking.reason }).toEqual(race.result);
});

test.each(['recordings', 'races'].flatMap((folder) => namesIn(folder).map((name) => `${folder}/${name}`)))(
  '%s plays to its pinned ending',
  (name) => expect(hashOf(open(fixture(name)).map(visibleEnd))).toBe(PINNED[name]),
);

test.each(namesIn('links'))('the links in %s still mean what they did', (name) => {
  for (const { link, setup } of fixture(`links/${name}`)) {
    const [path, query = ''] = link.split('?');
    const game = findGame(path.split('/')[2]);
    const { errors, ...read } = checkQuery(game, readQuery(game, query));
    expect(errors).toEqual({});
    expect(read).toMatchObject(setup);
  }
});
