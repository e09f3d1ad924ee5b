import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { fill, move, paint } from '@/components/games/outbreak/editor/edits';
import { cellsIn, pointAt } from '@/components/games/outbreak/editor/grid';
import { EMPTY_BOARD, TEMPLATES } from '@/components/games/outbreak/editor/templates';
import { warningsOf } from '@/components/games/outbreak/editor/warnings';
import { draftSchema, levelSchema } from '@/game/outbreak/level';
import { LEVELS } from '@/game/outbreak/levels';
import { Editing } from '@/lib/client/editing';
import { noteRemix } from '@/lib/client/remix';
import { listDrafts } from '@/lib/client/storage/drafts';
import { storeAccount } from '@/lib/client/storage/owner';

const boardOf = (rows, more = {}) =>
  draftSchema.parse({ name: 'Test', boards: [{ lattices: [{ rows, ...more }] }] }).boards[0];
const drawn = (plan) => cellsIn(plan).map((cell) => ({ ...pointAt(plan, cell), sign: cell.sign }));
const shapeOf = (plan) =>
  drawn(plan).map(({ x, y, sign }, _, [first]) => [x - first.x, Math.round((y - first.y) / 43.3), sign]);

test('every lattice of the campaign and the templates can be painted cell by cell, from the bottom up, and moved into place', () => {
  for (const plan of [...LEVELS, ...TEMPLATES]
    .flatMap((level) => levelSchema.parse(level).boards)
    .flatMap(({ lattices }) => lattices)) {
    const cells = drawn(plan).toReversed();
    const left = Math.min(...cells.map(({ x }) => x));
    // On the empty grid, which has a cell at 375, 130 and at 25, 130.
    const shift = { x: 25 - left + ((cells[0].x - left) % 50), y: 130 - cells[0].y };
    let canvas = { board: EMPTY_BOARD, chosen: 0 };
    for (const { x, y, sign } of cells)
      canvas = paint(canvas, { x: x + shift.x, y: y + shift.y + 12 * 43.3 }, sign);
    const [first] = drawn(canvas.board.lattices[0]);
    const [made] = move(canvas, { x: cells.at(-1).x - first.x, y: cells.at(-1).y - first.y }).board.lattices;
    expect(shapeOf(made)).toEqual(shapeOf(plan));
    expect(drawn(made)[0]).toMatchObject({ x: cells.at(-1).x, y: expect.closeTo(cells.at(-1).y, 0) });
  }
});

test('fill paints a group or a closed space, and erasing the last cell takes its lattice away', () => {
  const canvas = { board: boardOf(['a a', 'a . a', 'a a']), chosen: 0 };
  expect(fill(canvas, { x: 375, y: 173 }, '@').board.lattices[0].rows).toEqual(['a a', 'a @ a', 'a a']);
  expect(fill(canvas, { x: 350, y: 130 }, 'b+').board.lattices[0].rows).toEqual([
    'b+ b+',
    'b+ . b+',
    'b+ b+',
  ]);
  expect(fill(canvas, { x: 600, y: 500 }, 'b')).toMatch(/close in/);
  expect(paint({ board: boardOf(['#']), chosen: 0 }, { x: 375, y: 130 }, null).board.lattices).toEqual([]);
});

test.each([
  [['#', 'a .', 'a'], {}, []],
  [['#', '. .', 'a'], {}, ['falls']],
  [['#', 'o o', 'o a o', 'o o'], {}, ['out of reach']],
  [['#', 'b .', 'b', 'o o', 'o a o', 'o o'], {}, []],
  [['#', 'a .'], { y: -300 }, ['out of reach']],
])('%j at %j is marked %j', (rows, place, kinds) => {
  expect(warningsOf(boardOf(rows, place)).map(({ kind }) => kind)).toEqual(kinds);
});

test('each thing that is opened has a draft of its own, which undo leads back to, and a remix keeps its credit', async () => {
  await storeAccount({ id: randomUUID() });
  const stored = (expected) =>
    vi.waitFor(async () =>
      expect(Object.fromEntries((await listDrafts()).map(({ name, design }) => [name, design.text]))).toEqual(
        expected,
      ),
    );
  noteRemix({ game: 'outbreak', code: 'ABCD', text: 'theirs' });
  const editing = new Editing({ game: 'outbreak', text: 'theirs', name: 'One' });
  editing.change('mine');
  editing.change('more');
  editing.open({ game: 'outbreak', text: 'template', name: 'Two' });
  editing.change('changed');
  await stored({ One: 'more', Two: 'changed' });
  expect((await listDrafts()).map(({ design }) => design.remixOf).sort()).toEqual(['ABCD', undefined]);

  for (let step = 0; step < 3; step++) editing.undo();
  editing.step.writer.rename('Renamed');
  await stored({ Renamed: 'mine', Two: 'template' });
  editing.redo();
  await stored({ Renamed: 'more', Two: 'template' });
});
