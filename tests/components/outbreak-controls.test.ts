import { describe, expect, test } from 'vitest';
import { view } from '@/components/games/outbreak/view';
import { hangLattices } from '@/game/outbreak/lattice/hang';
import { levelSchema } from '@/game/outbreak/level';
import { newMolecule } from '@/game/outbreak/sky';
import { solo } from './solo';

/** One lattice hangs far above the field, so that the wave never ends. */
function emptySky(...lattices) {
  const match = solo(view);
  const boards = [{ lattices: [...lattices, { rows: ['#', 'a .'], y: -1200 }] }];
  hangLattices(match.state, levelSchema.parse({ name: 'Test', boards }).boards[0]);
  match.state.loaded.element = 'alpha';
  return match;
}
const typesOf = ({ log }) => log.map(([, { type }]) => type);

/** Each aims 45° to the right, and fires. */
const DEVICES = {
  mouse(match) {
    match.input.pointAt({ x: 675, y: 630, isFinger: false });
    match.input.tap('point');
  },
  finger(match) {
    match.input.pointAt({ x: 675, y: 630, isFinger: true });
    match.input.tap('point');
  },
  keys(match) {
    for (let degree = 0; degree < 45; degree++) match.input.tap('aim-right');
    match.input.tap('fire');
  },
  stick(match) {
    match.input.sticks = { left: null, right: { x: 0.7, y: -0.7 } };
    match.play(30);
    match.input.tap('fire');
  },
};

describe.each(Object.entries(DEVICES))('with a %s', (_, aimAndFire) => {
  test('an aim straight at a falling molecule is led, so that it hits', () => {
    const match = emptySky();
    aimAndFire(match);
    // The shot is 16 ticks from it, in which it falls 64, and so 45 clear of the line. An atom reaches 32.
    match.state.molecules.push(newMolecule(match.state, 'alpha', 700, 605, 4));
    Object.assign(match.state.molecules.at(-1), { lastY: 601 });
    match.play(40);
    expect(match.state.tally).toMatchObject({ molecules: 1, misses: 0 });
  });

  test('an aim at nothing is left as it is', () => {
    const match = emptySky();
    aimAndFire(match);
    match.play(1);
    expect(match.state).toMatchObject({ shooter: { aim: 45 }, tally: { shots: 1 } });
  });
});

test('a thumb that is one degree off a stem snaps to it, and keys stay exact', () => {
  const stem = { x: 560, y: 200, rows: ['#', 'a .', 'a', 'o .', 'o', 'o .'] };
  const cuts = (aim) => {
    const match = emptySky(stem);
    match.play(60);
    aim(match);
    match.play(60);
    return match.state.tally.fallen > 0;
  };
  const byKeys = (degrees) => (match) => {
    for (let degree = 0; degree < degrees; degree++) match.input.tap('aim-right');
    match.input.tap('fire');
  };
  const byThumb = (degrees) => (match) => {
    match.input.pointAt({ x: 375 + 500 * Math.tan((degrees * Math.PI) / 180), y: 430, isFinger: true });
    match.input.tap('point');
  };
  const window = (device) =>
    [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20].filter((degrees) => cuts(device(degrees)));
  const exact = window(byKeys);
  expect(exact.length).toBeGreaterThan(0);
  expect(window(byThumb)).toEqual([exact[0] - 1, ...exact, exact.at(-1) + 1]);
});

test('a finger that is dragged down to the gun holds its fire', () => {
  const match = emptySky();
  match.input.pointAt({ x: 375, y: 300, isFinger: true });
  match.input.press('point', 'finger');
  match.play(5);
  match.input.pointAt({ x: 375, y: 920, isFinger: true });
  match.input.release('finger');
  match.play(30);
  expect(typesOf(match)).not.toContain('fire');
});

test('a finger fires as it lifts, and not before', () => {
  const match = emptySky();
  match.input.pointAt({ x: 375, y: 300, isFinger: true });
  match.input.press('point', 'finger');
  match.play(60);
  expect(typesOf(match)).toEqual([]);
  match.input.release('finger');
  match.play(60);
  expect(typesOf(match)).toEqual(['fire']);
});

test('an aim key turns one degree for a tap, and from side to side in under two seconds when held', () => {
  const match = emptySky();
  match.input.press('aim-left', 'key');
  match.play(7);
  expect(match.state.shooter.aim).toBe(-1);
  match.play(60);
  match.input.press('aim-right', 'key');
  match.play(110);
  expect(match.state.shooter.aim).toBe(80);
});

test('a shot that is asked for during a reload waits for it', () => {
  const match = emptySky();
  for (const ticks of [5, 30]) {
    match.input.tap('fire');
    match.play(ticks);
  }
  expect(match.log.map(([tick]) => tick)).toEqual([0, 18]);
});

test('presses that were meant for the wave pick no upgrade', () => {
  const match = solo(view);
  match.state.molecules = [];
  while (match.state.phase !== 'choosing') match.play(1);
  for (let tick = 0; tick < 200; tick++) {
    for (const action of tick < 29 ? ['shield-lota', 'left', 'pick-2', 'fire'] : ['fire'])
      match.input.tap(action);
    match.play(1);
  }
  expect(typesOf(match)).toEqual([]);
  match.input.tap('shield-lota');
  match.play(1);
  expect(match.log.at(-1)[1]).toEqual({ type: 'pick', index: 1 });
});

test('the music gains drums at ×4 and a lead at ×8, and each act has its own', () => {
  const { state } = emptySky();
  const voices = [3, 4, 8]
    .map((multiplier) => view.tuneOf({ ...state, multiplier }))
    .map(({ hasDrums, lead }) => [hasDrums, Boolean(lead)]);
  expect(voices).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  expect(new Set([0, 1, 2].map((place) => view.tuneOf({ ...state, place }).chords)).size).toBe(3);
});
