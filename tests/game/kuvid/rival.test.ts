import { expect, test } from 'vitest';
import { botRace } from '../bot-race';

test('the hard computer completes the cure with at most six presses a second on the gun', () => {
  const [hard] = botRace(['hard', 'easy'], 1);
  const ticks = hard.commands
    .filter(([, { type }]) => type === 'fire' || type === 'switch')
    .map(([tick]) => tick);
  expect(hard.state.ending).toBe('cure');
  expect(Math.min(...ticks.slice(1).map((tick, index) => tick - ticks[index]))).toBeGreaterThanOrEqual(10);
});

test('the hard computer does not spray away atoms that the cure needs', () => {
  const few = { alphaAtoms: 8, betaAtoms: 8, gammaAtoms: 8, sigmaAtoms: 8, breaking: 'single' };
  expect(botRace(['hard', 'easy'], 1, few)[0].state.ending).toBe('cure');
});
