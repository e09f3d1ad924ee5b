import { expect, test } from 'vitest';
import { outbreak, World } from './world';

const incoming = (attack, number = 1) => ({ type: 'incoming', number, attack });

test('every twelfth hit in a row sends a surge and a jam by turns, and a miss starts the count again', () => {
  const world = new World();
  world.catch(11);
  world.shoot('alpha');
  world.catch(11);
  expect(outbreak.race.sentBy(world.state)).toEqual([]);
  world.catch(25);
  expect(outbreak.race.sentBy(world.state)).toEqual(['surge', 'jam', 'surge']);
});

test('after a second’s warning, a surge makes the sky fall 1.6 times as fast for 3 s', () => {
  const world = new World();
  const molecule = world.molecule('alpha', 100, 0, 1);
  world.do(incoming('surge')).wait(59);
  expect(molecule.y).toBe(60);
  world.wait(200);
  expect(molecule.y).toBeCloseTo(60 + 1.6 * 180 + 20);
});

test('a jam stops the gun for 1.5 s, and waits for the attack before it', () => {
  const world = new World().do(incoming('surge'), incoming('jam', 2)).wait(60 + 180 + 60 - 1);
  world.do({ type: 'fire' }).wait(88).do({ type: 'fire' });
  expect(world.seen('refused').map(({ reason }) => reason)).toEqual(Array(2).fill('The gun is jammed.'));
  expect(world.do({ type: 'fire' }).seen('fired')).toHaveLength(1);
});

test('an attack out of turn is refused, and a game that has taken one is not ranked', () => {
  const world = new World().do(incoming('jam', 2));
  expect(outbreak.isRanked(world.state)).toBe(true);
  expect(outbreak.isRanked(world.do(incoming('jam')).state)).toBe(false);
});
