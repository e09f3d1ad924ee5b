import type { LevelText } from '../level';
import { withReprises } from './reprise';

// prettier-ignore
const icicles: LevelText = {
  name: 'Icicles',
  tip: 'The Lance bores through one molecule, but never banks.',
  gun: 'lance',
  atoms: 'bag',
  shots: 4,
  boards: [{
    lattices: [{ x: 140, y: 150, rows: [
      '  #',
      ' a .',
      'o a o',
      ' o o',
      'o o o',
      ' o o',
      '  o',
      ' . o',
      '  o',
    ] }, { y: 90, rows: [
      '  #',
      ' . b',
      'o b o',
      ' o o',
      'o o o',
      ' o o',
      'o o o',
      ' o o',
      '  o',
      ' o .',
      '  o',
    ] }, { x: 610, y: 150, rows: [
      '  #',
      ' g .',
      'o g o',
      ' o o',
      'o o o',
      ' o o',
      '  o',
      ' o .',
      '  o',
    ] }],
  }],
};

// prettier-ignore
const snowman: LevelText = {
  name: 'Snowman',
  gun: 'lance',
  boards: withReprises({
    sink: 5,
    jolt: 40,
    lattices: [{ x: 270, y: 40, rows: [
      '       #',
      '      b b',
      '       b',
      '    g g g g',
      '     o a o',
      '    o a a o',
      '     o s o',
      '    b b b b',
      ' g . o a o . g',
      'g o a a a a o g',
      '   o a o a o',
      '  o a a a a o',
      '   o o o o o',
      '    o o o o',
    ] }, { x: 620, y: 210, rows: [
      '   #',
      '  g g',
      '   g',
      '  s s',
      ' o b o',
      '  b b',
      ' o a o',
      'o a a o',
      ' o o o',
    ] }],
  }, { kind: 'swing', reach: 3, seconds: 6 }, { kind: 'slide', reach: 25, seconds: 6 }),
};

// prettier-ignore
const longship: LevelText = {
  name: 'Longship',
  tip: 'Two banks are allowed.',
  atoms: 'bs',
  shots: 2,
  boards: [{
    lattices: [{ y: 150, rows: [
      '        #',
      '       b .',
      '        b',
      '   s s g g s s',
      '    g g s s g',
      '   s s g g s s',
      'o . . . a . . . o',
      ' o . . a . . . o',
      '  o o o o o o o',
      '   o o o o o o',
    ] }],
  }],
};

// prettier-ignore
const pineForest: LevelText = {
  name: 'Pine Forest',
  tip: 'The first hit only cracks armour.',
  boards: [{
    sink: 5,
    jolt: 35,
    lattices: [{ x: 150, y: 170, rows: [
      '     #',
      '    s+s+',
      '     g',
      '    g g',
      '   b g b',
      '  g g g g',
      '   a g a',
      'g g a a g g',
      ' g b g b g',
      '    o o',
    ] }, { x: 600, y: 170, rows: [
      '     #',
      '    s+s+',
      '     g',
      '    g g',
      '   a g a',
      '  g g g g',
      '   b g b',
      'g g b b g g',
      ' g a g a g',
      '    o o',
    ] }, { y: 70, rows: [
      '   #',
      '  s+s+',
      '   g',
      '  g g',
      ' b g b',
      'g a a g',
      '   o',
    ] }],
  }],
};

// prettier-ignore
const snowflake: LevelText = {
  name: 'Snowflake',
  gun: 'lance',
  boards: withReprises({
    sink: 5,
    jolt: 40,
    lattices: [{ y: 90, motion: { kind: 'turn', reach: 1, seconds: 16 }, rows: [
      '     o . . . . o',
      '    o o o . o o o',
      '       b . . b',
      '        a . a',
      ' o . . . g g . . . o',
      'o o b a s # s a b o o',
      ' o . . . g g . . . o',
      '        a . a',
      '       b . . b',
      '    o o o . o o o',
      '     o . . . . o',
    ] }],
  }, { kind: 'turn', reach: -1, seconds: 10 }),
};

// prettier-ignore
const igloo: LevelText = {
  name: 'Igloo',
  tip: 'There is a way in by the door.',
  gun: 'lance',
  boards: withReprises({
    sink: 5,
    jolt: 40,
    lattices: [{ x: 470, y: 170, rows: [
      '        #',
      '       a a',
      '        a',
      '     o o o o',
      '    o o o o o',
      '   o . s s . o',
      '  o . . @ . . o',
      ' o . . . . . . o',
      'o o o o . o o o o',
      ' o o o . . o o o',
    ] }, { x: 90, y: 70, rows: [
      '  #',
      ' b .',
      '  b',
      ' g s',
      's g g',
      ' o o',
    ] }],
  }, { kind: 'slide', reach: 30, seconds: 8 }),
};

// prettier-ignore
const padlock: LevelText = {
  name: 'Padlock',
  atoms: 'bbs',
  shots: 2,
  boards: [{
    lattices: [{ y: 90, rows: [
      '       #',
      '      b+b+',
      '       b+',
      '    s s s s',
      '   s . . . s',
      '  s . . . . s',
      ' o o o o o o o',
      'o o o o o o o o',
      ' o o o . o o o',
      'o o o . . o o o',
      ' o o o o o o o',
      'o o o o o o o o',
    ] }],
  }],
};

// prettier-ignore
const powderKeg: LevelText = {
  name: 'Powder Keg',
  tip: 'A volatile molecule bursts, and takes even the inert.',
  boards: withReprises({
    sink: 5,
    jolt: 15,
    lattices: [{ x: 130, y: 190, rows: [
      '   #',
      '  . o',
      '   o',
      'o o o s!',
      ' o b o',
      'o a g o',
      ' o b o',
      'o o o o',
    ] }, { x: 385, y: 70, rows: [
      '   #',
      '  o .',
      '   o',
      'a!o o o',
      ' o g o',
      'o s b o',
      ' o g o',
      'o o o o',
    ] }, { x: 630, y: 190, rows: [
      '   #',
      '  o .',
      '   o',
      'b!o o o',
      ' o s o',
      'o a g o',
      ' o s o',
      'o o o o',
    ] }],
  }, { kind: 'slide', reach: 30, seconds: 6 }),
};

// prettier-ignore
const mountainPass: LevelText = {
  name: 'Mountain Pass',
  tip: 'Lota flies level with the best match, and turns into it.',
  atoms: 'g',
  shots: 2,
  shields: ['lota'],
  gun: 'lance',
  boards: [{
    lattices: [{ y: 150, rows: [
      '        #',
      '       g g',
      '        g',
      '       a a',
      '      a a a',
      '     o o o o',
      '    o o o o o',
      '   o o o o o o',
      '  o o o o o o o',
      ' o o o o o o o o',
      'o o o o o o o o o',
    ] }, { x: 60, y: 60, isFixed: true, rows: [
      ' #',
      'o .',
      ' o',
      'o .',
      ' o',
      'o .',
      ' o',
    ] }, { x: 690, y: 60, isFixed: true, rows: [
      ' #',
      '. o',
      ' o',
      '. o',
      ' o',
      '. o',
      ' o',
    ] }],
  }],
};

// prettier-ignore
const whale: LevelText = {
  name: 'Whale',
  boards: withReprises({
    sink: 5,
    jolt: 40,
    drops: [
      { kind: 'molecule', from: 3, gap: 5, x: [650, 100, 550] },
    ],
    lattices: [{ rows: [
      '      # . . . . . .',
      '       g . . . . .',
      '      g . . . . . .',
      ' . a a a b b . . . s . s',
      '  a a a a b b b . . s s',
      ' a o a a a b b g . . s .',
      'a a a a b b g g s s s . .',
      ' o o o s o o g o s s . .',
      '  o o o o o o o o . . .',
      '     o o o o . . . .',
    ] }],
  }, { kind: 'slide', reach: 40, seconds: 6 }, { kind: 'swing', reach: 7, seconds: 6 }),
};

// prettier-ignore
const stoneArch: LevelText = {
  name: 'Stone Arch',
  tip: 'Theta splits in three, and its outer atoms match any element.',
  atoms: 'b',
  shots: 1,
  shields: ['theta'],
  gun: 'lance',
  boards: [{
    lattices: [{ x: 340, rows: [
      '       # . # . #',
      '      g . b b . s',
      ' o o o g o b o s o o o',
      'o o o . . . . . . o o o',
      ' o o . . . . . . . o o',
      'o o . . . . . . . . o o',
      ' o o . . . . . . . o o',
      'o o . . . . . . . . o o',
      ' o o . . . . . . . o o',
      'o o o . . . . . . o o o',
    ] }],
  }],
};

// prettier-ignore
const pendulums: LevelText = {
  name: 'Pendulums',
  boards: [{
    sink: 5,
    jolt: 40,
    lattices: [{ x: 150, y: 70, motion: { kind: 'swing', reach: 9, seconds: 4 }, rows: [
      '   #',
      '  a .',
      '   a',
      '  a .',
      '   a',
      '  o o',
      ' o b o',
      'o b b o',
      ' o o o',
      '  o o',
    ] }, { y: 170, motion: { kind: 'swing', reach: -9, seconds: 5 }, rows: [
      '   #',
      '  b .',
      '   b',
      '  b .',
      '   b',
      '  o o',
      ' o g o',
      'o g g o',
      ' o o o',
      '  o o',
    ] }, { x: 600, y: 70, motion: { kind: 'swing', reach: 9, seconds: 6 }, rows: [
      '   #',
      '  g .',
      '   g',
      '  g .',
      '   g',
      '  o o',
      ' o s o',
      'o s s o',
      ' o o o',
      '  o o',
    ] }],
  }, {
    sink: 5,
    jolt: 40,
    lattices: [{ x: 190, y: 90, motion: { kind: 'swing', reach: 14, seconds: 5 }, rows: [
      '   #',
      '  s .',
      '   s',
      '  a a',
      ' a b b',
      'g g b a',
      ' g s a',
      'b s s g',
      ' b a g',
      '  a .',
    ] }, { x: 560, y: 90, motion: { kind: 'swing', reach: -14, seconds: 5 }, rows: [
      '   #',
      '  b .',
      '   b',
      '  s s',
      ' s g g',
      'a a g s',
      ' a b s',
      'g b b a',
      ' g s a',
      '  s .',
    ] }],
  }],
};

// prettier-ignore
const helmet: LevelText = {
  name: 'Helmet',
  tip: 'Zeta arcs to the molecule that holds the most.',
  atoms: 'gs',
  shots: 2,
  shields: ['zeta'],
  gun: 'lance',
  boards: [{
    lattices: [{ y: 170, rows: [
      '          #',
      '         b b',
      's . . . . b . . . . s',
      ' s . . o o o o . . s',
      's s . o o o o o . s s',
      ' s o o o s s o o o s',
      '    o o o o o o o',
      '   o o o g g o o o',
      '    o . . g . . o',
    ] }],
  }],
};

// prettier-ignore
const avalanche: LevelText = {
  name: 'Avalanche',
  gun: 'lance',
  boards: [{
    sink: 15,
    jolt: 40,
    drops: [
      { kind: 'blocker', from: 8, gap: 9, x: [300, 500, 200] },
      { kind: 'powerup', from: 5, gap: 15, x: [375, 600] },
    ],
    lattices: [{ x: 150, y: 290, rows: [
      '  #',
      ' a .',
      '  a',
      ' b g',
      'o s o',
      ' o o',
    ] }, { x: 420, y: 230, rows: [
      '   #',
      '  . b',
      '   b',
      '  a s',
      ' g a s',
      'o o o o',
    ] }, { x: 640, rows: [
      '  #',
      ' g .',
      '  g',
      ' a a',
      'o s o',
      ' o o',
    ] }, { x: 240, y: -30, rows: [
      '   #',
      '  s+.',
      '   s+',
      '  a b',
      ' a g b',
      'o o o o',
    ] }, { x: 520, y: -130, rows: [
      '  #',
      ' . a',
      '  a',
      ' s g!',
      'o s b',
      ' o o',
    ] }, { x: 140, y: -290, rows: [
      '   #',
      '  g .',
      '   g',
      '  s a',
      ' b a a',
      'o s s o',
      ' o o o',
    ] }, { x: 640, y: -360, rows: [
      '  #',
      ' b+.',
      '  b+',
      ' s s',
      'o g o',
      ' o o',
    ] }, { x: 380, y: -560, rows: [
      '    #',
      '   s .',
      '    s',
      '   a b',
      '  a g b',
      ' s g g s',
      'o o o o o',
      ' o o o o',
    ] }],
  }],
};

// prettier-ignore
const theWarden: LevelText = {
  name: 'The Warden',
  tip: 'Cut both spokes, and the ring falls.',
  ship: 'warden',
  boards: [{
    drops: [
      { kind: 'powerup', from: 4, gap: 12, x: [200, 550] },
    ],
    lattices: [{ part: 0, rows: [
      '    a a b b g',
      '   s . . . . g',
      '  s . . . . . s',
      ' b . . . . . . s',
      'b s s # . # g g a',
      ' g . . . . . . a',
      '  g . . . . . b',
      '   a . . . . b',
      '    a s s g g',
    ] }],
  }, {
    drops: [
      { kind: 'powerup', from: 4, gap: 12, x: [200, 550] },
    ],
    lattices: [{ part: 0, rows: [
      '    g g o s s',
      '   b . . . . a',
      '  b . . . . . a',
      ' o . . . . . . o',
      'a a g # . # s b b',
      ' s . . . . . . g',
      '  s . . . . . g',
      '   b . . . . a',
      '    b b o a a',
    ] }],
  }, {
    drops: [
      { kind: 'powerup', from: 4, gap: 12, x: [200, 550] },
    ],
    lattices: [{ part: 0, rows: [
      '    s s g g b',
      '   a . . . . b',
      '  a . . . . . a',
      ' b . g . . s . a',
      'b b g # . # s g g',
      ' s . b . . a . s',
      '  s . b a a . s',
      '   g . s s . b',
      '    g o a b b',
    ] }],
  }],
};

// prettier-ignore
export const fjord: LevelText[] = [
  icicles, snowman, longship, pineForest, snowflake,
  igloo, padlock, powderKeg, mountainPass, whale,
  stoneArch, pendulums, helmet, avalanche, theWarden,
];
