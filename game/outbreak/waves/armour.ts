// What each ship wears in each of its phases, and what hangs in front of it.
import type { LatticeText, SHIP_IDS } from '../level';

// prettier-ignore
const CUP = [
  'b . # . g',
  ' b . a g',
  '  b s g',
  ' a s s a',
  '  a g a',
  '   b b',
];

// prettier-ignore
const SKIRT = [
  's . . # . . b',
  ' s . a . . b',
  'g . . a . . b',
  ' g g . a . s',
  'a g b b b s s',
  ' a g b s a a',
  'a a s s a a g',
  ' b g s g b g',
  '  b g g b s',
  '   s s a a',
];

// prettier-ignore
const RING = [
  '    a a b b g',
  '   s . . . . g',
  '  s . . . . . s',
  ' b . . . . . . s',
  'b s s # . # g g a',
  ' g . . . . . . a',
  '  g . . . . . b',
  '   a . . . . b',
  '    a s s g g',
];

// prettier-ignore
const STONE_RING = [
  '    g g o s s',
  '   b . . . . a',
  '  b . . . . . a',
  ' o . . . . . . o',
  'a a g # . # s b b',
  ' s . . . . . . g',
  '  s . . . . . g',
  '   b . . . . a',
  '    b b o a a',
];

// prettier-ignore
const DOUBLE_RING = [
  '    s s g g b',
  '   a . . . . b',
  '  a . . . . . a',
  ' b . g . . s . a',
  'b b g # . # s g g',
  ' s . b . . a . s',
  '  s . b a a . s',
  '   g . s s . b',
  '    g o a b b',
];

// prettier-ignore
const TASSEL = [
  '  #',
  ' a .',
  '  a',
  ' b g',
  'b s g',
  ' s s',
  '  a',
];

// prettier-ignore
const CURTAIN = [
  '   #',
  '  a .',
  '   a',
  '  b b',
  ' g b s',
  'g g s s',
  ' b a g',
  'b a a g',
  ' s s b',
];

export const ARMOUR: Record<(typeof SHIP_IDS)[number], LatticeText[][]> = {
  seeder: [
    [
      { rows: CUP, part: 3 },
      { rows: CUP, part: 4 },
    ],
    [{ rows: SKIRT, part: 5 }],
  ],
  warden: [
    [
      { rows: RING, part: 0 },
      { rows: TASSEL, x: 80, y: 360 },
      { rows: TASSEL, x: 670, y: 360 },
    ],
    [
      { rows: STONE_RING, part: 0 },
      { rows: TASSEL, x: 80, y: 360 },
      { rows: TASSEL, x: 670, y: 360 },
    ],
    [
      { rows: DOUBLE_RING, part: 0 },
      { rows: TASSEL, x: 80, y: 360 },
      { rows: TASSEL, x: 670, y: 360 },
    ],
  ],
  serpent: [
    [
      { rows: TASSEL, part: 8 },
      { rows: CURTAIN, x: 130, y: 230 },
      { rows: CURTAIN, x: 620, y: 230 },
    ],
    [
      { rows: TASSEL, part: 2 },
      { rows: TASSEL, part: 5 },
      { rows: CURTAIN, x: 150, y: 260 },
      { rows: CURTAIN, x: 600, y: 260 },
    ],
    [
      { rows: CUP, part: 0 },
      { rows: CURTAIN, x: 110, y: 260 },
      { rows: CURTAIN, x: 640, y: 260 },
    ],
  ],
};
