import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '@/game/engine/grid';

// Multiples of 8, so that ties and the edges of cells come up often; and some outside the grid.
const place = fc.record({
  x: fc.integer({ min: -5, max: 45 }).map((x) => 8 * x),
  y: fc.integer({ min: -5, max: 30 }).map((y) => 8 * y),
});
const crowd = fc
  .array(place, { maxLength: 400, size: 'max' })
  .map((places) => places.map((each, index) => ({ ...each, id: 1000 - index })));
const reach = fc.constantFrom(0, 8, 20, 32, 100, Infinity);

test('the grid finds exactly the overlaps and the nearest item that brute force does', () => {
  const grid = new Grid(320, 200, 32);
  fc.assert(
    fc.property(crowd, place, reach, (items, from, limit) => {
      grid.fill(items);
      const overlaps = ({ x, y }) => Math.abs(x - from.x) <= limit && Math.abs(y - from.y) <= limit;
      const found = [];
      grid.near(from, limit, (item) => overlaps(item) && found.push(item));
      expect(found.sort((a, b) => b.id - a.id)).toEqual(items.filter(overlaps));

      const square = ({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2;
      const accepts = ({ id }) => id % 3 === 0;
      const byNearness = items
        .filter((item) => accepts(item) && square(item) <= limit ** 2)
        .sort((a, b) => square(a) - square(b) || a.id - b.id);
      expect(grid.nearest(from, limit, accepts)).toBe(byNearness[0]);
    }),
    { seed: 32, numRuns: 400 },
  );
});
