import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isOver } from '@/game/engine/playthrough';
import { gameOf, parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { findGame } from '@/game/registry';

const folder = 'tests/fixtures/recordings';

test.each(readdirSync(folder))('%s still plays out to its score', (name) => {
  const data = JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'));
  const game = findGame(gameOf(data));
  const played = replay(game, parseRecording(game, data));
  expect([played.ticks, game.score(played.state), isOver(played)]).toEqual([
    data.ticks,
    data.score,
    name.includes('run'),
  ]);
});
