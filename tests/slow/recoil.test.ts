import { expect, test } from 'vitest';
import { QUADRANTS } from '@/game/recoil/config';
import { recoil } from '@/game/recoil/definition';
import { createBot, SKILLS } from '@/game/recoil/bot';
import { REFITS, WEAPON_IDS } from '@/game/recoil/weapons';
import { botPlay, median } from '../game/bot-play';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

/** Each of the 35 mixes of four weapons, with those of a kind opposite one another where they can be. */
const LOADOUTS = [0, 1, 2, 3].reduce(
  (mixes) =>
    mixes.flatMap((mix) =>
      WEAPON_IDS.slice(Math.max(0, WEAPON_IDS.indexOf(mix.at(-1)))).map((weapon) => [...mix, weapon]),
    ),
  [[]],
);

function medians(game, [first, second, third, fourth], rulesVersion = game.rulesVersion) {
  const config = Object.fromEntries(
    [first, third, second, fourth].map((weapon, index) => [QUADRANTS[index], weapon]),
  );
  const runs = SEEDS.map((seed) => {
    let flown = 0;
    const { state, ticks } = botPlay(game, config, seed, {
      rulesVersion,
      onTick: ({ ship }) => (flown += Math.hypot(ship.vx, ship.vy)),
    });
    const { score, collected } = state;
    return {
      score,
      seconds: ticks / 60,
      speed: (60 * flown) / ticks,
      shardPercent: (100 * collected.points) / score,
    };
  });
  return Object.fromEntries(
    Object.keys(runs[0]).map((key) => [key, Math.round(median(runs.map((run) => run[key])))]),
  );
}

test('each weapon is in a loadout within 25 % of the best, and each trades damage for speed', () => {
  const table = LOADOUTS.map((loadout) => ({ loadout: loadout.join(' '), ...medians(recoil, loadout) })).sort(
    (a, b) => b.score - a.score,
  );
  console.table(table);
  for (const weapon of WEAPON_IDS)
    expect(table.find(({ loadout }) => loadout.includes(weapon)).score, weapon).toBeGreaterThan(
      0.75 * table[0].score,
    );
  // The weapons as they start, in the last rules that have no refits.
  const [machine, rocket, cannon, laser] = WEAPON_IDS.map((weapon) =>
    medians(recoil, Array(4).fill(weapon), 2),
  );
  expect([machine.speed > rocket.speed, rocket.speed > cannon.speed, laser.speed]).toEqual([true, true, 0]);
  expect(laser.seconds).toBeGreaterThan(Math.max(machine.seconds, rocket.seconds, cannon.seconds));
  expect(table[0].shardPercent).toBeGreaterThan(50);
});

test('no held or spinning aim, with any loadout, reaches a quarter of the bot’s median', () => {
  // Degrees at the start, and turned each sixth of a second.
  const ways = [
    [45, 0],
    [90, 0],
    [20, 0],
    [0, 5],
    [0, 15],
    [0, 45],
    [0, 130],
  ];
  const blind = ways.flatMap(([from, turn]) => {
    const holdOrSpin =
      () =>
      ({ tick }) =>
        tick % 10 ? [] : [{ type: 'aim', degrees: (from + (turn * tick) / 10) % 360 }];
    return LOADOUTS.map((loadout) => ({
      from,
      turn,
      loadout: loadout.join(' '),
      ...medians({ ...recoil, createBot: holdOrSpin }, loadout),
    }));
  });
  const [best] = blind.sort((a, b) => b.score - a.score);
  const bot = medians(recoil, ['machine', 'machine', 'rocket', 'rocket']);
  console.table([bot, best]);
  expect(best.score).toBeLessThan(bot.score / 4);
});

test('three ways of growing reach within 25 % of each other', () => {
  const scores = REFITS.map((refit) => {
    const game = { ...recoil, createBot: (seed) => createBot(seed, { ...SKILLS.hard, refit }) };
    return median(Array.from({ length: 61 }, (_, seed) => botPlay(game, {}, seed + 1).state.score));
  });
  console.log(REFITS, scores);
  expect(Math.max(...scores) / Math.min(...scores)).toBeLessThan(1.25);
});
