import type { LevelText } from '../level';
import { withReprises } from './reprise';

// prettier-ignore
const toadstools: LevelText = {
  name: 'Toadstools',
  tip: 'A spreading molecule grows after each shot.',
  boards: withReprises({
    sink: 7,
    jolt: 40,
    lattices: [{ x: 200, y: 110, rows: [
      '       #',
      '      a a',
      '       a',
      '    b b b b',
      '   b g~b g~b',
      'o o b o o b o o',
      '       s',
      '      o o',
      '       o',
    ] }, { x: 570, y: 200, rows: [
      '     #',
      '    g g',
      '     g',
      '  s s s s',
      ' s a~s a~s',
      'o o o o o o',
      '     b',
      '    o o',
    ] }],
  }, { kind: 'swing', reach: 5, seconds: 6 }, { kind: 'slide', reach: 24, seconds: 5 }),
};

// prettier-ignore
const liftOff: LevelText = {
  name: 'Lift-Off',
  gun: 'lance',
  boards: withReprises({
    sink: 7,
    jolt: 18,
    lattices: [{ y: 30, rows: [
      '       #',
      '      b+b+',
      '       b+',
      '      b b',
      '     o a o',
      '    o o o o',
      '     o g o',
      '    o g g o',
      '     o o o',
      '  a o o o o a',
      ' a a o o o a a',
      'a . s s s s . a',
      '       s!',
      '      g~g~',
    ] }, { x: 90, y: 250, rows: [
      '  #',
      ' a a',
      '  a',
      ' s s',
      'g s g',
      ' o o',
    ] }, { x: 660, y: 250, rows: [
      '  #',
      ' g g',
      '  g',
      ' b b',
      'a b a',
      ' o o',
    ] }],
  }, { kind: 'slide', reach: 12, seconds: 6 }),
};

// prettier-ignore
const saturn: LevelText = {
  name: 'Saturn',
  atoms: 'as',
  shots: 2,
  gun: 'skipper',
  boards: [{
    lattices: [{ y: 150, motion: { kind: 'swing', reach: 12, seconds: 8 }, rows: [
      '            #',
      '           a a',
      '            a',
      '         s s s s',
      '        s b s b s',
      '       b b b b b b',
      'o o o o o o o o o o o o o',
      '       g g g g g g',
      '        g s g s g',
      '         s s s s',
    ] }],
  }],
};

// prettier-ignore
const satellite: LevelText = {
  name: 'Satellite',
  boards: withReprises({
    sink: 7,
    jolt: 10,
    lattices: [{ motion: { kind: 'slide', reach: 60, seconds: 7 }, rows: [
      '          #',
      '         g?g?',
      '          g?',
      '         s s',
      'a a b . s s s . b a a',
      ' a b b o o o o b b a',
      'a a b . o @ o . b a a',
      ' o o o . o o . o o o',
      '          o',
      '       o o o o',
    ] }],
  }, { kind: 'swing', reach: 10, seconds: 6 }, { kind: 'slide', reach: 80, seconds: 5 }),
};

// prettier-ignore
const visitor: LevelText = {
  name: 'Visitor',
  gun: 'skipper',
  boards: withReprises({
    sink: 7,
    jolt: 10,
    lattices: [{ y: 90, rows: [
      '    # . . . #',
      '     b . . b',
      '    b . . . b',
      '   g g g g g g',
      '  s g g g g g s',
      ' s a a g g a a s',
      's o o s g s o o s',
      ' s s g g g g s s',
      '    o o b~o o',
      '     o o o o',
      '      o o o',
      '       o o',
    ] }],
  }, { kind: 'slide', reach: 100, seconds: 7 }),
};

// prettier-ignore
const constellation: LevelText = {
  name: 'Constellation',
  atoms: 'agbs',
  shots: 4,
  boards: [{
    lattices: [{ x: 100, y: 330, rows: [
      '  #',
      ' a .',
      'o o o',
      ' o o',
      'o . o',
    ] }, { x: 280, y: 120, rows: [
      '  #',
      ' . b',
      'o o o',
      ' o o',
      'o . o',
    ] }, { x: 470, y: 400, rows: [
      '  #',
      ' g .',
      'o o o',
      ' o o',
      'o . o',
    ] }, { x: 650, y: 170, rows: [
      '  #',
      ' . s',
      'o o o',
      ' o o',
      'o . o',
    ] }],
  }],
};

// prettier-ignore
const theSeederReturns: LevelText = {
  name: 'The Seeder Returns',
  ship: 'seeder',
  gun: 'lance',
  boards: [{
    lattices: [{ part: 3, rows: [
      'o . # . o',
      ' o . a o',
      '  o s g',
      ' a s~s a',
      'g a g a b',
      ' o b b o',
      '  o o o',
    ] }, { part: 4, rows: [
      'o . # . o',
      ' o b . o',
      '  g a o',
      ' b g g b',
      's b s~b a',
      ' o a a o',
      '  o o o',
    ] }],
  }, {
    drops: [
      { kind: 'powerup', from: 5, gap: 12, x: [150, 600] },
    ],
    lattices: [{ part: 5, rows: [
      's . . # . . b',
      ' s . a . . b',
      'g . . a . . b',
      ' g g . a . s',
      'a g b b b s s',
      ' a g b s a a',
      'a+a+s s a+a+g',
      ' b g s g b g',
      '  b g g b s',
      '   s s a a',
    ] }],
  }],
};

// prettier-ignore
const doubleHelix: LevelText = {
  name: 'Double Helix',
  boards: [{
    sink: 16,
    jolt: 40,
    lattices: [{ x: 230, y: -1000, rows: [
      '   # . #',
      '  a . . b',
      ' a . . . b',
      'a . . . . b',
      ' a g g g b',
      'a . . . . b',
      ' a . . . b',
      '  a . . b',
      '   a . b',
      '    b a',
      '   b . a',
      '  b . . a',
      ' b . . . a',
      'b . . . . a',
      ' b s s s a',
      'b . . . . a',
      ' b . . . a',
      '  b . . a',
      '   b . a',
      '    g+g+',
      '   g . g',
      '  g . . g',
      ' g . . . g',
      'g . . . . g',
      ' g a a b g',
      'g . . . . g',
      ' g . . . g',
      '  g . . g',
      '   g . g',
      '    s s',
      '   s . s',
      '  o . . o',
      ' o . . . o',
      'o . . . . o',
      ' o b b a o',
    ] }, { x: 560, y: -640, rows: [
      '   # . #',
      '  s . . g',
      ' s . . . g',
      's . . . . g',
      ' s b b b g',
      's . . . . g',
      ' s . . . g',
      '  s . . g',
      '   s . g',
      '    a a',
      '   a . a',
      '  a . . a',
      ' a . . . a',
      'a . . . . a',
      ' a g g s a',
      'a . . . . a',
      ' a . . . a',
      '  a . . a',
      '   a . a',
      '    b b',
      '   b . b',
      '  o . . o',
      ' o . . . o',
      'o . . . . o',
      ' o s s g o',
    ] }],
  }],
};

// prettier-ignore
const wormhole: LevelText = {
  name: 'Wormhole',
  tip: 'A shot that meets a wall comes out of the other.',
  twist: 'portals',
  atoms: 'bg',
  shots: 2,
  boards: [{
    lattices: [{ x: 620, y: 150, rows: [
      '    #',
      '   b b',
      '    b',
      ' o o o o',
      'o s o s o',
      ' o o o o',
    ] }, { x: 600, y: 90, isFixed: true, rows: [
      '# . . . . . .',
      ' o . . . . .',
      'o . . . . . .',
      ' o . . . . .',
      'o . . . . . .',
      ' o . . . . .',
      'o . . . . . .',
      ' o . . . . .',
      'o . . . . . .',
      ' o o o o o o',
    ] }, { x: 230, y: 250, rows: [
      '    #',
      '   g g',
      '    g',
      ' o o o o',
      'o a o a o',
      ' o o o o',
    ] }],
  }],
};

// prettier-ignore
const galaxy: LevelText = {
  name: 'Galaxy',
  gun: 'skipper',
  boards: [{
    sink: 7,
    jolt: 40,
    lattices: [{ y: 90, motion: { kind: 'turn', reach: 1, seconds: 14 }, rows: [
      '        . .',
      '   . . . o o o o',
      '  o . . s s a a g~',
      ' g~. . g . . . . o',
      'o g . . g . . . . .',
      ' o g . . # a a . .',
      '  o s . b . . s .',
      '   o s b . . s o',
      '    . . . . b o',
      '     . . . b o',
      '      . o g~o',
    ] }, { x: 70, y: 50, rows: [
      '  #',
      ' g .',
      '  g',
      ' b s',
      'o b o',
    ] }, { x: 680, y: 50, rows: [
      '  #',
      ' . b',
      '  b',
      ' g a',
      'o g o',
    ] }],
  }],
};

// prettier-ignore
const crescent: LevelText = {
  name: 'Crescent',
  atoms: 'bgg',
  shots: 3,
  gun: 'skipper',
  boards: [{
    lattices: [{ x: 300, y: 110, rows: [
      '        #',
      '       g+.',
      '    o o o o .',
      '   o o o . . .',
      '  o o o . . . .',
      ' o o o . . . . .',
      'o o s . . . . . .',
      ' o o s . . . . .',
      'o o o . . . . . .',
      ' o o o . . . . o',
      '. o o o o . . o o',
      '   o o o o o o',
      '    o o o o .',
    ] }, { x: 470, y: 250, rows: [
      '  #',
      ' b b',
      '  b',
      ' s s',
      's s s',
      ' o o',
    ] }],
  }],
};

// prettier-ignore
const coldStorage: LevelText = {
  name: 'Cold Storage',
  boards: withReprises({
    sink: 7,
    jolt: 12,
    lattices: [{ x: 130, y: 250, motion: { kind: 'slide', reach: 40, seconds: 5 }, rows: [
      '  #',
      ' a+.',
      '  a+',
      ' o o',
      'o @ o',
      ' o o',
      '  b~',
    ] }, { y: 50, motion: { kind: 'slide', reach: -60, seconds: 6 }, rows: [
      '  #',
      ' g+.',
      '  g+',
      ' o o',
      'o @ o',
      ' o o',
      '  s~',
    ] }, { x: 620, y: 250, motion: { kind: 'slide', reach: 40, seconds: 7 }, rows: [
      '  #',
      ' b+.',
      '  b+',
      ' o o',
      'o @ o',
      ' o o',
      '  g~',
    ] }, { y: 370, rows: [
      '     #',
      '    s s',
      '     s',
      '  a g g a',
      ' o a g a o',
      'o o o o o o',
    ] }],
  }, { kind: 'swing', reach: 6, seconds: 5 }),
};

// prettier-ignore
const toolbox: LevelText = {
  name: 'Toolbox',
  tip: 'Three locks, and a shield for each.',
  atoms: 'abs',
  shots: 3,
  shields: ['eta', 'theta', 'zeta'],
  gun: 'lance',
  boards: [{
    lattices: [{ x: 110, y: 330, rows: [
      '   #',
      'o a a o',
      ' o a o',
      'o o o o',
      ' o o o',
      '  o o',
    ] }, { rows: [
      '   # . # . #',
      '  g . b b . s',
      ' o g o b o s o',
      'o . . . . . . o',
      ' o . . . . . o',
    ] }, { x: 640, y: 330, rows: [
      '  #',
      ' b+.',
      '  b+',
      ' o o',
      'o s o',
      ' o s',
    ] }],
  }],
};

// prettier-ignore
const mementoMori: LevelText = {
  name: 'Memento Mori',
  boards: withReprises({
    sink: 7,
    jolt: 10,
    drops: [
      { kind: 'blocker', from: 5, gap: 7, x: [150, 600, 375] },
      { kind: 'powerup', from: 9, gap: 12, x: [375] },
    ],
    lattices: [{ rows: [
      '        #',
      '       g+g+',
      '        g+',
      '   o o o o o o',
      '  o a a o a a o',
      ' o a~. o o . a~o',
      'o b . . o . . b o',
      ' o o o o o o o o',
      '    o o s!o o',
      '   o g g g g o',
      '    s b o b s',
      '     o o o o',
    ] }],
  }, { kind: 'swing', reach: 7, seconds: 6 }),
};

// prettier-ignore
const patientZero: LevelText = {
  name: 'Patient Zero',
  ship: 'warden',
  gun: 'skipper',
  boards: [{
    sink: 4,
    jolt: 8,
    lattices: [{ part: 0, rows: [
      '    o a a o o',
      '   s . . . . g',
      '  s . . . . . g',
      ' o . . . . . . o',
      'b+b+s # . # g a+a+',
      ' o . . . . . . o',
      '  g . . . . . b',
      '   g~. . . . b',
      '    o o s s o',
    ] }, { x: 80, y: 330, rows: [
      '  #',
      ' a+.',
      '  a+',
      ' o o',
      'o g o',
      ' o o',
      '  b~',
    ] }, { x: 670, y: 330, rows: [
      '  #',
      ' g+.',
      '  g+',
      ' o o',
      'o b o',
      ' o o',
      '  s~',
    ] }],
  }, {
    drops: [
      { kind: 'powerup', from: 3, gap: 12, x: [200, 550] },
    ],
    lattices: [{ part: 0, rows: [
      '    g g o s s',
      '   b . . . . a',
      '  b . . . . . a',
      ' o . . . . . . o',
      'a?a?g?# . # s b b',
      ' s . . . . . . g',
      '  s . . . . . g',
      '   b . . . . a',
      '    b b o a a',
    ] }],
  }, {
    sink: 4,
    jolt: 8,
    drops: [
      { kind: 'powerup', from: 5, gap: 12, x: [550, 200] },
    ],
    lattices: [{ part: 0, rows: [
      '    s s g g b',
      '   a . . . . b',
      '  a . . . . . a',
      ' b . g . . s . a',
      'b b g # . # s g g',
      ' s . b . . a . s',
      '  s . b a~a . s',
      '   g . s s . b',
      '    g o a b b',
    ] }, { x: 100, y: 300, rows: [
      '   #',
      '  a .',
      '   a',
      '  b b',
      ' g b s',
      'g g s s',
      ' o a o',
      '  o o',
    ] }, { x: 650, y: 300, rows: [
      '   #',
      '  b .',
      '   b',
      '  g g',
      ' s g a',
      's s a a',
      ' o b o',
      '  o o',
    ] }],
  }],
};

// prettier-ignore
export const orbit: LevelText[] = [
  toadstools, liftOff, saturn, satellite, visitor,
  constellation, theSeederReturns, doubleHelix, wormhole, galaxy,
  crescent, coldStorage, toolbox, mementoMori, patientZero,
];
