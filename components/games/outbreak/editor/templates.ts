import { type Board, draftSchema, type Level, type LevelText } from '@/game/outbreak/level';

export const EMPTY_BOARD: Board = { lattices: [], sink: 4, jolt: 10, drops: [] };
export const EMPTY_LEVEL: Level = draftSchema.parse({ name: 'My level', boards: [EMPTY_BOARD] });

const BUNCH = ['#', 'a a', 'a', 'b b', 'g b s', 'g g s s', 'b a b', 'a a'];

export const TEMPLATES: LevelText[] = [
  {
    name: 'Three Bunches',
    boards: [{ sink: 4, jolt: 10, lattices: [125, 375, 625].map((x) => ({ x, rows: BUNCH })) }],
  },
  {
    name: 'A Puzzle',
    shots: 3,
    atoms: 'a',
    boards: [{ lattices: [{ y: 220, rows: ['#', 'a a', 'a', 'o o', 'o o o', 'o o o o'] }] }],
  },
  {
    name: 'A Rescue',
    boards: [
      {
        sink: 5,
        jolt: 15,
        lattices: [
          {
            motion: { kind: 'swing', reach: 10 },
            rows: ['#', 'g g', 'g', 'b b', 'a . s', 'a . . s', 'o . @ . o', 'o o o o'],
          },
        ],
      },
    ],
  },
];
