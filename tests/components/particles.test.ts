import { expect, test } from 'vitest';
import { burst, Emitter } from '@/components/stage/particles';

const emitter = (changes) => new Emitter(burst({ id: 'square' }, 0x102030, changes), { x: 100, y: 100 });

function drawn(source, ticks) {
  for (let tick = 0; tick < ticks; tick++) source.advance(1);
  const calls = [];
  source.paint({ draw: (_, x, y, size, angle, alpha, tint) => calls.push({ x, y, size, tint }) });
  return calls;
}

test('all at once, it emits its total, and is spent when they have lived', () => {
  const source = emitter({ total: 12, life: [5, 5], size: [3, 3] });
  expect(drawn(source, 1)).toEqual(Array(12).fill({ x: 100, y: 100, size: 3, tint: 0x102030 }));
  expect([drawn(source, 4).length, source.isSpent]).toEqual([12, false]);
  expect([drawn(source, 1).length, source.isSpent]).toEqual([0, true]);
});

test('over time, it keeps to its delay and its cap, and a total of 0 is endless', () => {
  const source = emitter({ allAtOnce: false, total: 0, delay: 10, cap: 3, life: [100, 100] });
  expect(drawn(source, 15)).toHaveLength(2);
  expect(drawn(source, 1000)).toHaveLength(3);
});

test('speed and angle may be negative', () => {
  const [particle] = drawn(emitter({ speed: [-2, -2], angle: [-90, -90] }), 5);
  expect(particle.x).toBeGreaterThan(100);
  expect(particle.y).toBeCloseTo(100);
});

test.each([
  [{ life: [9, 8] }, /minimum life/],
  [{ red: [0, 256] }, /red must lie in 0–255/],
  [{ alpha: [-1, 9] }, /alpha must lie in 0–255/],
  [{ size: [0.5, 2] }, /size must be at least 1/],
])('%j is refused', (changes, message) => {
  expect(() => emitter(changes)).toThrow(message);
});
