import { expect, test } from 'vitest';
import { cameraOver } from '@/components/games/recoil/scene/camera';
import { Mesh } from '@/components/games/recoil/scene/mesh';
import { view } from '@/components/games/recoil/view';
import { solo } from './solo';

const WORLD = { width: 2880, height: 1632 };
const BOUNDS = { width: 1000, height: 600 };

test('the camera follows the ship, but shows no more than the wall beyond the world', () => {
  expect(cameraOver({ x: 900, y: 700 }, WORLD, BOUNDS)).toEqual({ x: 900, y: 700 });
  expect(cameraOver({ x: 10, y: 1622 }, WORLD, BOUNDS)).toEqual({ x: 500 - 30, y: 1632 - 300 + 30 });
});

test('in a corner, the guns fire from the ship toward the pointer', () => {
  const match = solo(view);
  Object.assign(match.state.ship, { x: 10, y: 10 });
  match.own.controls.resize(BOUNDS);
  match.input.pointAt({ x: 300, y: 40, isFinger: false });
  match.input.press('point', 'mouse');
  match.play(1);
  expect(match.state.ship.aim).toBe(90);
});

test('a blast lights the mesh and pushes it out, and it then comes to rest', () => {
  const mesh = new Mesh(WORLD);
  const seen = { camera: { x: 900, y: 700 }, bounds: BOUNDS };
  const picture = () => {
    const drawn = [];
    const draw = ({ id }, x, y) => drawn.push([id, Math.round(x), Math.round(y)].join());
    mesh.paint({ ...seen, world: { draw } });
    return drawn;
  };
  const atRest = picture();
  mesh.push({ x: 900, y: 700 }, 150, 6, 1, 0xffffff);
  mesh.advance(5, seen);
  expect(picture().filter((each) => !atRest.includes(each) && each.includes('cross')).length).toBeGreaterThan(
    8,
  );
  expect(picture().some((each) => each.includes('wire'))).toBe(true);
  mesh.advance(400, seen);
  expect(picture()).toEqual(atRest);
});
