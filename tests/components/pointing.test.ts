import { expect, test } from 'vitest';
import { view } from '@/components/games/kuvid/view';
import { newDrop } from '@/game/kuvid/sky';
import { only } from '../game/kuvid/world';
import { solo } from './solo';

/** One Sigma molecule, 240 right of the gun and 540 above it, under a sky that drops nothing. */
function withMolecule(atoms) {
  const match = solo(view, only('Atoms', ...atoms));
  match.state.config = { ...match.state.config, difficulty: 'never' };
  match.state.molecules.push({ ...newDrop(match.state, 'molecule', 'sigma', 840), y: 200 });
  return match;
}

function pressOn(match, isFinger, ticksHeld = 1) {
  match.input.pointAt({ x: 840, y: 200, isFinger });
  match.input.press('point', 'pointer');
  match.play(ticksHeld);
  match.input.release('pointer');
  match.play(300);
  return match.log.map(([, command]) => command);
}

// Straight at it is 24°. At 40° a shot covers the 240 in (240 ÷ sin 40° − 60) ÷ 120 = 2.6 s, and is then 286 above
// the gun. The molecule has fallen for that and the barrel's 0.44 s, to 174 above. At 50°, the two are 201 and 220.
test.each([
  ['a click', false],
  ['a tap', true],
])('%s on a molecule leads it, and collects it', (_, isFinger) => {
  const match = withMolecule([0, 0, 0, 9]);
  expect(pressOn(match, isFinger).slice(0, 2)).toEqual([{ type: 'turn', steps: 5 }, { type: 'fire' }]);
  expect(match.state.catches.sigma).toBe(1);
});

test('a held button fires the same shots as a held finger', () => {
  const [mouse, finger] = [false, true].map((isFinger) => {
    const match = withMolecule([0, 0, 0, 9]);
    pressOn(match, isFinger, 120);
    return match.log.filter(([tick]) => tick < 120);
  });
  expect(mouse).toEqual(finger);
});

test.each([false, true])('a molecule that the atom cannot collect is not led (finger: %s)', (isFinger) => {
  expect(pressOn(withMolecule([9]), isFinger)).toEqual([{ type: 'turn', steps: 2 }, { type: 'fire' }]);
});
