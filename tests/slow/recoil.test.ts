import { expect, test } from 'vitest';
import { QUADRANTS } from '@/game/recoil/config';
import { recoil } from '@/game/recoil/definition';
import { WEAPON_IDS } from '@/game/recoil/weapons';
import { botPlay, median } from '../game/bot-play';

test('each single-weapon loadout has its trade-off, and none is three times another', () => {
  const figures = WEAPON_IDS.map((weapon) => {
    const loadout = Object.fromEntries(QUADRANTS.map((quadrant) => [quadrant, weapon]));
    const runs = Array.from({ length: 15 }, (_, seed) => {
      let flown = 0;
      let hits = 0;
      const onTick = ({ ship }) => (flown += Math.hypot(ship.vx, ship.vy));
      const { state, ticks } = botPlay(recoil, loadout, seed + 1, {
        onTick,
        onEvent: ({ type }) => (hits += type === 'struck'),
      });
      const kills = Object.values(state.kills).reduce((sum, count) => sum + count);
      return {
        score: state.score,
        seconds: ticks / 60,
        speed: (60 * flown) / ticks,
        killsAHit: kills / hits,
      };
    });
    return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
  });
  console.table(Object.fromEntries(WEAPON_IDS.map((weapon, index) => [weapon, figures[index]])));
  const [machine, rocket, cannon, laser] = figures;
  const scores = figures.map(({ score }) => score);
  expect(Math.max(...scores) / Math.min(...scores)).toBeLessThan(3);
  for (const { seconds } of figures) expect(Math.abs(seconds - 210)).toBeLessThan(90);
  expect(machine.speed).toBeGreaterThan(Math.max(rocket.speed, cannon.speed));
  expect(cannon.killsAHit).toBeGreaterThan(Math.max(machine.killsAHit, rocket.killsAHit));
  expect(laser.speed).toBe(0);
});
