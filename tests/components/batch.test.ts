import { expect, test } from 'vitest';
import { SpriteBatch } from '@/components/stage/gl/sprite-batch';

const dot = { id: 'dot' };
const star = { id: 'star' };
const atlas = (u0) =>
  new Map([
    [dot, { u0, v0: 0, u1: 1, v1: 1 }],
    [star, { u0: 0.75, v0: 0, u1: 1, v1: 1 }],
  ]);

test('a quad’s looks go to the GPU when its sprite, tint or atlas changes, and not when it only moves', () => {
  const batch = new SpriteBatch();
  const first = atlas(0.25);
  const frame = (cells, ...look) => {
    const { corner, uv, tint } = batch.geometry.attributes;
    const before = [uv.version, tint.version];
    batch.refill((brush) => brush.draw(...look), cells, 1, 0);
    const isSent = uv.version > before[0] && tint.version > before[1];
    return { left: corner.array[0], u: uv.array[0], rgba: [...tint.array.slice(0, 4)], isSent };
  };
  const white = [255, 255, 255, 255];
  expect(frame(first, dot, 10, 10, 4)).toEqual({ left: 8, u: 0.25, rgba: white, isSent: true });
  expect(frame(first, dot, 20, 10, 4)).toEqual({ left: 18, u: 0.25, rgba: white, isSent: false });
  expect(frame(atlas(0.5), dot, 20, 10, 4)).toMatchObject({ u: 0.5, isSent: true });
  expect(frame(first, star, 20, 10, 4)).toMatchObject({ u: 0.75, isSent: true });
  expect(frame(first, star, 20, 10, 4, 0, 0.2, 0x010203)).toMatchObject({
    rgba: [1, 2, 3, 51],
    isSent: true,
  });
});
