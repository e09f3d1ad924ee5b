import { describe, expect, test } from 'vitest';
import { games } from '@/game/registry';
import entries from '@/lib/formats/medals.json';
import { lineups } from '@/scripts/medals/lineups';
import { MEDALS } from '@/lib/formats/awards';
import { medianScore, play } from '@/scripts/medals/players';

/** Not those that the marks were set on. */
const SEEDS = [101, 102, 103, 104, 105];

describe.each(entries)('$game $rulesVersion $preset', (set) => {
  const { game: id, rulesVersion, preset, config, marks } = set;
  const game = games[id];
  const ways = lineups[id].blindWays(preset);
  const outOfReach = id === 'kuvid' ? 'gold' : 'silver';

  test.skipIf(ways.length === 0 || rulesVersion < game.rulesVersion)(
    `no blind way’s median earns ${outOfReach}`,
    () => {
      for (const way of ways) {
        const median = medianScore(SEEDS.map((seed) => play(game, config, way, seed)));
        expect(median, way.name).toBeLessThan(marks[MEDALS.indexOf(outOfReach)]);
      }
    },
  );
});
