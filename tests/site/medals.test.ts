import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isOver } from '@/game/engine/playthrough';
import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import entries from '@/lib/formats/medals.json';
import { solutionFile } from '@/scripts/medals/files';
import { MEDALS } from '@/lib/formats/awards';

describe.each(entries)('$game $rulesVersion $preset', (set) => {
  const game = games[set.game];

  test.each(MEDALS)('the recording for %s plays to the end, and to its score', (medal) => {
    const recording = parseRecording(game, JSON.parse(readFileSync(solutionFile(set, medal), 'utf8')));
    const played = replay(game, recording);
    expect(isOver(played)).toBe(true);
    expect(game.score(played.state)).toBe(recording.score);
  });
});
