import type { LevelText } from '../level';
import { withReprises } from './reprise';

// prettier-ignore
const teacup: LevelText = {
  name: 'Teacup',
  tip: 'The Skipper banks off the ceiling too.',
  gun: 'skipper',
  atoms: 'b',
  shots: 2,
  boards: [{
    lattices: [{ x: 400, y: 250, rows: [
      '        # . .',
      ' o . . . b . . o . .',
      'o . . . b . . . o . .',
      ' o s s b g g s o o o',
      '. o s s g g s o . . o',
      ' . o o s s o o . o o',
      '    o o o o o o .',
      '     o o o o . .',
      '  o o o o o o o . .',
    ] }],
  }],
};

// prettier-ignore
const skyline: LevelText = {
  name: 'Skyline',
  gun: 'skipper',
  boards: withReprises({
    sink: 6,
    jolt: 10,
    lattices: [{ x: 100, y: 170, rows: [
      '  #',
      ' a .',
      '  a',
      ' b b',
      's b s',
      ' g g',
      's g s',
      ' a a',
      'o o o',
    ] }, { x: 290, y: 70, rows: [
      '  #',
      ' . g',
      '  g',
      ' . g',
      '  g',
      ' s s',
      'b s b',
      ' a a',
      'b a b',
      ' s s',
      'o o o',
    ] }, { x: 480, y: 200, rows: [
      '   #',
      '  b .',
      '   b',
      'a a a a',
      ' s g s',
      's s g g',
      ' b a b',
      'o o o o',
    ] }, { x: 660, rows: [
      '  #',
      ' . s',
      '  s',
      ' g g',
      'a g a',
      ' b b',
      'a b a',
      ' o o',
    ] }],
  }, { kind: 'slide', reach: 20, seconds: 6 }),
};

// prettier-ignore
const trafficLights: LevelText = {
  name: 'Traffic Lights',
  tip: 'A mutating molecule changes element every two seconds.',
  boards: withReprises({
    sink: 6,
    jolt: 10,
    lattices: [{ x: 130, y: 110, rows: [
      '  #',
      ' a?.',
      '  a?',
      ' o o',
      'o b o',
      ' o o',
      'o s o',
      ' o o',
      'o g o',
      ' o o',
    ] }, { y: 190, rows: [
      '  #',
      ' g?.',
      '  g?',
      ' o o',
      'o b o',
      ' o o',
      'o s o',
      ' o o',
      'o g o',
      ' o o',
    ] }, { x: 620, y: 110, rows: [
      '  #',
      ' s?.',
      '  s?',
      ' o o',
      'o b o',
      ' o o',
      'o s o',
      ' o o',
      'o g o',
      ' o o',
    ] }],
  }, { kind: 'swing', reach: 5, seconds: 5 }),
};

// prettier-ignore
const skeletonKey: LevelText = {
  name: 'Skeleton Key',
  atoms: 'sbg',
  shots: 3,
  gun: 'skipper',
  boards: [{
    lattices: [{ x: 350, rows: [
      '      . . . . . . #',
      '       . . . . . g',
      '    o o . . . . . g .',
      '   o . o . . . . g . .',
      '. o . . o o o o o o o o o',
      ' . o . o . . . . . o . o',
      '. . o o . . . . . o . . o',
    ] }, { x: 620, y: 420, rows: [
      '  #',
      ' s .',
      '  s',
      ' b b',
      'o b a',
      ' o o',
      'o o o',
    ] }, { x: 130, y: 470, rows: [
      '  #',
      ' b .',
      '  b',
      ' a a',
      'o a o',
      ' o o',
    ] }],
  }],
};

// prettier-ignore
const ferrisWheel: LevelText = {
  name: 'Ferris Wheel',
  boards: [{
    sink: 6,
    jolt: 40,
    lattices: [{ motion: { kind: 'turn', reach: -1, seconds: 14 }, rows: [
      '    b o g o g',
      '   o a . . a o',
      '  g . a . a . b',
      ' o . . s s . . o',
      'b a a s # s a a g',
      ' o . . s s . . o',
      '  g . a . a . b',
      '   o a . . a o',
      '    b o g o g',
    ] }, { x: 70, y: 90, rows: [
      ' #',
      'a .',
      ' a',
      'o o',
    ] }, { x: 680, y: 90, rows: [
      ' #',
      '. b',
      ' b',
      'o o',
    ] }],
  }],
};

// prettier-ignore
const birdcage: LevelText = {
  name: 'Birdcage',
  gun: 'lance',
  boards: [{
    sink: 6,
    jolt: 18,
    drops: [
      { kind: 'powerup', from: 6, gap: 10, x: [120, 630] },
    ],
    lattices: [{ y: 110, motion: { kind: 'swing', reach: 8, seconds: 6 }, rows: [
      '      #',
      '     o o',
      '    o o o',
      '   o o o o',
      '  o . g . o',
      ' o . g g . o',
      'o . . s . . o',
      ' o . s s . o',
      'o . . @ . . o',
      ' o . . . . o',
      'o . . . . . o',
      ' o o o o o o',
    ] }, { x: 80, y: 90, rows: [
      '  #',
      ' a .',
      '  a',
      ' b s',
      's b b',
      ' o o',
    ] }, { x: 670, y: 90, rows: [
      '  #',
      ' . b',
      '  b',
      ' a s',
      's a a',
      ' o o',
    ] }],
  }],
};

// prettier-ignore
const underpass: LevelText = {
  name: 'Underpass',
  tip: 'Come at each arm from above.',
  atoms: 'aa',
  shots: 2,
  gun: 'skipper',
  boards: [{
    lattices: [{ y: 190, rows: [
      '  # . . . . . #',
      ' o a . . . . a o',
      'o o a . . . a o o',
      ' o o a . . a o o',
      'o o o a . a o o o',
      ' o o o o o o o o',
      'o o o o o o o o o',
      ' o o o o o o o o',
    ] }],
  }],
};

// prettier-ignore
const crownJewels: LevelText = {
  name: 'Crown Jewels',
  gun: 'skipper',
  boards: withReprises({
    sink: 6,
    jolt: 10,
    lattices: [{ y: 170, rows: [
      '# . . . # . . . #',
      ' b . . g g . . b',
      'b . . . g . . . b',
      ' s s . s s . s s',
      's s . s s s . s s',
      ' o a o o o o a o',
      'o b g o a o g b o',
      ' o o o o o o o o',
    ] }],
  }, { kind: 'slide', reach: 90, seconds: 6 }),
};

// prettier-ignore
const shortFuse: LevelText = {
  name: 'Short Fuse',
  atoms: 'bs',
  shots: 2,
  tip: 'One burst can set off the next.',
  boards: [{
    lattices: [{ y: 110, rows: [
      '     # . . . . . .',
      '    o . . . . . . .',
      '   o o . . . . . . .',
      '  o a!o . . . . . . .',
      ' o o o b!o o . . . . .',
      'o o o o o g!o o . . . .',
      ' o o o o . o a!o o . .',
      '  o o . . . . o b!o .',
      ' . . . . . . . . o g!o',
      '  . . . . . . . o o s!',
      '   . . . . . . o o o',
      '    . . . . . o o o',
    ] }],
  }],
};

// prettier-ignore
const rushHour: LevelText = {
  name: 'Rush Hour',
  tip: 'Three boards, one after another.',
  boards: [{
    sink: 6,
    jolt: 25,
    lattices: [{ y: 40, motion: { kind: 'slide', reach: 220, seconds: 7 }, rows: [
      '     #',
      '    a .',
      '     a',
      '  b b s .',
      ' g b s s g',
      'g g a a g g',
      ' o . . . o',
    ] }, { y: 330, motion: { kind: 'slide', reach: -220, seconds: 6 }, rows: [
      '     #',
      '    b .',
      '     b',
      '  g g a .',
      ' s g a a s',
      's s b b s s',
      ' o . . . o',
    ] }],
  }, {
    sink: 6,
    jolt: 25,
    lattices: [{ y: -250, motion: { kind: 'slide', reach: 200, seconds: 5 }, rows: [
      '     #',
      '    g .',
      '     g',
      '  s s b .',
      ' a s b b a',
      'a a g g a a',
      ' o . . . o',
    ] }, { y: 40, motion: { kind: 'slide', reach: -220, seconds: 6 }, rows: [
      '     #',
      '    s .',
      '     s',
      '  a a g .',
      ' b a g g b',
      'b b s s b b',
      ' o . . . o',
    ] }, { y: 330, motion: { kind: 'slide', reach: 220, seconds: 7 }, rows: [
      '     #',
      '    a .',
      '     a',
      '  b b s .',
      ' g b s s g',
      'g g a a g g',
      ' o . . . o',
    ] }],
  }, {
    sink: 6,
    jolt: 25,
    lattices: [{ y: -250, motion: { kind: 'slide', reach: -220, seconds: 4 }, rows: [
      '     #',
      '    b .',
      '     b',
      '  g g a .',
      ' s g a a s',
      's s b b s s',
      ' o . . . o',
    ] }, { y: 40, motion: { kind: 'slide', reach: 220, seconds: 5 }, rows: [
      '     #',
      '    a .',
      '     a',
      '  b b s .',
      ' g b s s g',
      'g g a a g g',
      ' o . . . o',
    ] }, { y: 330, motion: { kind: 'slide', reach: -220, seconds: 6 }, rows: [
      '     #',
      '    g .',
      '     g',
      '  s s b .',
      ' a s b b a',
      'a a g g a a',
      ' o . . . o',
    ] }],
  }],
};

// prettier-ignore
const hourglass: LevelText = {
  name: 'Hourglass',
  atoms: 'sb',
  shots: 2,
  boards: [{
    lattices: [{ y: 70, rows: [
      '       #',
      '      g?g?',
      '       g?',
      'o o o o o o o o',
      ' o s s s s s o',
      '  o s s s s o',
      '     o s o',
      '      o o',
      '     o . o',
      '    o . . o',
      '   o . b . o',
      '  o b b b b o',
      ' o o o o o o o',
      'o o o o o o o o',
    ] }],
  }],
};

// prettier-ignore
const bigTop: LevelText = {
  name: 'Big Top',
  boards: withReprises({
    sink: 6,
    jolt: 40,
    drops: [
      { kind: 'blocker', from: 4, gap: 6, x: [120, 630, 375, 250] },
    ],
    lattices: [{ rows: [
      '         #',
      '        s+s+',
      '         s+',
      '        b b',
      '       a b a',
      '    g a b b a g',
      '   b g a b a g b',
      'a b g a b b a g b a',
      ' o . o . . . o . o',
      'o . o . . . . o . o',
      ' o . o . . . o . o',
    ] }],
  }, { kind: 'slide', reach: 60, seconds: 6 }, { kind: 'swing', reach: 8, seconds: 6 }),
};

// prettier-ignore
const sweetheart: LevelText = {
  name: 'Sweetheart',
  gun: 'skipper',
  boards: withReprises({
    sink: 6,
    jolt: 10,
    lattices: [{ y: 70, rows: [
      '    # . . . #',
      '     g . . g',
      '    g . . . g',
      ' o b b . . b b o',
      'o b s b . b s b o',
      ' o b s o o s b o',
      '  o b s @ s b o',
      '   o o s s o o',
      '    o o s o o',
      '     o o o o',
      '      o o o',
      '       o o',
      '        o',
    ] }],
  }, { kind: 'slide', reach: 80, seconds: 6 }),
};

// prettier-ignore
const lastOrders: LevelText = {
  name: 'Last Orders',
  tip: 'The blender makes an atom wild. It bursts on anything, even the inert.',
  atoms: 'a',
  shots: 1,
  hasFullBlender: true,
  gun: 'skipper',
  boards: [{
    lattices: [{ rows: [
      '       #',
      '      o o',
      '       o',
      'o o o o o o o o',
      ' o s s s s s o',
      '  o s b b s o',
      '   o o b o o',
      '    o o o o',
      '       o',
      '      o o',
      '       o',
      '  o o o o o o',
    ] }],
  }],
};

// prettier-ignore
const theSerpent: LevelText = {
  name: 'The Serpent',
  tip: 'It dies from the tail up.',
  ship: 'serpent',
  gun: 'skipper',
  boards: [{
    sink: 2,
    jolt: 4,
    lattices: [{ part: 8, rows: [
      '  #',
      ' a .',
      '  a',
      ' b g',
      'b s g',
      ' s s',
      '  a',
    ] }, { x: 100, y: 430, rows: [
      '  #',
      ' b .',
      '  b',
      ' g s',
      'g a s',
      ' a a',
      '  b',
    ] }, { x: 650, y: 430, rows: [
      '  #',
      ' g .',
      '  g',
      ' s a',
      's b a',
      ' b b',
      '  g',
    ] }],
  }, {
    drops: [
      { kind: 'powerup', from: 3, gap: 12, x: [150, 600] },
    ],
    lattices: [{ part: 2, rows: [
      '  #',
      ' a .',
      '  a',
      ' b g',
      'b s g',
      ' s s',
      '  a',
    ] }, { part: 5, rows: [
      '  #',
      ' s .',
      '  s',
      ' a b',
      'a g b',
      ' g g',
      '  s',
    ] }],
  }, {
    drops: [
      { kind: 'powerup', from: 3, gap: 12, x: [600, 150] },
    ],
    lattices: [{ part: 0, rows: [
      'b . # . g',
      ' b . a g',
      '  b s g',
      ' a s s a',
      'g a g a b',
      ' g b b s',
      '  s s a',
      '   a a',
    ] }],
  }],
};

// prettier-ignore
export const capital: LevelText[] = [
  teacup, skyline, trafficLights, skeletonKey, ferrisWheel,
  birdcage, underpass, crownJewels, shortFuse, rushHour,
  hourglass, bigTop, sweetheart, lastOrders, theSerpent,
];
