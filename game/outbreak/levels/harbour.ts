import type { LevelText } from '../level';
import { withReprises } from './reprise';

// prettier-ignore
const firstCut: LevelText = {
  name: 'First Cut',
  tip: 'Hit the blue stem.',
  atoms: 'aaaaaa',
  boards: [{
    sink: 3,
    lattices: [{ rows: [
      '     #',
      '    a a',
      '     a',
      '  b a a b',
      ' g b a b g',
      'g b a a b g',
      ' s b a b s',
      '  g a a g',
      '   b a b',
      '    a a',
      '     a',
    ] }, { x: 105, y: 250, rows: [
      '   #',
      '  a a',
      ' g a g',
      's a a s',
      ' b a b',
      '  a a',
      '   a',
    ] }, { x: 645, y: 250, rows: [
      '   #',
      '  a a',
      ' b a b',
      'g a a g',
      ' s a s',
      '  a a',
      '   a',
    ] }],
  }],
};

// prettier-ignore
const cherries: LevelText = {
  name: 'Cherries',
  tip: 'Swap to green. Whatever falls scores double.',
  atoms: 'bg',
  boards: withReprises({
    sink: 4,
    lattices: [{ y: 110, rows: [
      '          #',
      '         g g',
      '        g . g',
      '       g . . g',
      '      g . . . g',
      '     g . . . . g',
      '  b b b . . . b b b',
      ' b s s b . . b s s b',
      'b b s b b . b b s b b',
      ' a b b a . . a b b a',
      '  a a a . . . a a a',
    ] }],
  }, { kind: 'swing', reach: 5, seconds: 8 }),
};

// prettier-ignore
const vineyard: LevelText = {
  name: 'Vineyard',
  tip: 'Step aside to see past the fruit.',
  atoms: 'gg',
  boards: [{
    sink: 4,
    jolt: 4,
    lattices: [{ x: 135, y: 150, rows: [
      '   #',
      '  g .',
      '   g',
      '  b b',
      ' b a a',
      'b b a b',
      ' b g b',
      'a g g b',
      ' a b b',
      '  b .',
    ] }, { y: 60, rows: [
      '   #',
      '  . g',
      '   g',
      '  a a',
      ' b b a',
      'a b a a',
      ' a g a',
      'a g g b',
      ' a a b',
      '  . a',
    ] }, { x: 615, y: 150, rows: [
      '   #',
      '  g .',
      '   g',
      '  b b',
      ' b a a',
      'b b a b',
      ' b g b',
      'a g g b',
      ' a b b',
      '  b .',
    ] }],
  }],
};

// prettier-ignore
const catchOfTheDay: LevelText = {
  name: 'Catch of the Day',
  tip: 'Bank off a wall to reach the line. A banked hit counts double.',
  atoms: 'g',
  boards: withReprises({
    sink: 4,
    jolt: 6,
    lattices: [{ y: 110, rows: [
      '        # . .',
      '         g .',
      '        g . .',
      '     s s s s . .',
      '. a a a b b s . . . b',
      ' a s a a b b s s . b',
      'a a a a b b s s g b b',
      ' a a a b b s s g . b',
      '. a a b b s g . . . b',
      '     g g g g . .',
    ] }],
  }, { kind: 'slide', reach: 40, seconds: 8 }, { kind: 'swing', reach: 7, seconds: 7 }),
};

// prettier-ignore
const anchorsAweigh: LevelText = {
  name: 'Anchors Aweigh',
  tip: 'Grey molecules are inert: they only fall.',
  atoms: 'sab',
  shots: 16,
  boards: [{
    lattices: [{ x: 560, y: 150, rows: [
      '     #',
      '    a a',
      '     a',
      '    s s',
      '   s . s',
      '    s s',
      '   o o o',
      '    o o',
      '     o',
      'o . o o . o',
      ' o o o o o',
    ] }, { x: 110, y: 250, rows: [
      '  #',
      ' b .',
      '  b',
      ' b .',
      '  b',
      ' o o',
      'o o o',
      ' o o',
    ] }],
  }],
};

// prettier-ignore
const upAndAway: LevelText = {
  name: 'Up and Away',
  tip: 'Cut the vial loose.',
  boards: [{
    sink: 4,
    jolt: 4,
    lattices: [{ y: 50, rows: [
      '       #',
      '      s s',
      '     b s b',
      '  a b s s b g',
      ' g a b s b g a',
      'g a b s s b g a',
      ' g a b s b g a',
      '  a b s s b g',
      '     b s b',
      '    g . . a',
      '     g . a',
      '      o o',
      '     o @ o',
      '      o o',
    ] }],
  }],
};

// prettier-ignore
const chandelier: LevelText = {
  name: 'Chandelier',
  tip: 'Each good cut raises your multiplier, and a miss halves it.',
  boards: withReprises({
    sink: 5,
    jolt: 8,
    lattices: [{ y: 110, rows: [
      '          #',
      '         s s',
      '          s',
      '   g g g g g g g g',
      '  b . . . g . . . b',
      '   b . . g g . . b',
      'a a . . . a . . . a a',
      ' a b . . a a . . b a',
      'b b . . b a b . . b b',
      '   s . . b b . . s',
      '          s',
    ] }],
  }, { kind: 'swing', reach: 6, seconds: 8 }, { kind: 'slide', reach: 60, seconds: 8 }),
};

// prettier-ignore
const regatta: LevelText = {
  name: 'Regatta',
  tip: 'The aim line allows for the swing.',
  boards: withReprises({
    sink: 4,
    jolt: 6,
    lattices: [{ y: 70, motion: { kind: 'swing', reach: 12, seconds: 7 }, rows: [
      '       #',
      '      g .',
      '       g',
      '      a g',
      '     a g b',
      '    a a g b',
      ' . a a a g b b',
      '  s s a g b b',
      '       g',
      's s b b s s a a',
      ' g g a a g g b',
      '    s s b b',
    ] }],
  }, { kind: 'slide', reach: -110, seconds: 9 }),
};

// prettier-ignore
const rainbow: LevelText = {
  name: 'Rainbow',
  tip: 'A wild molecule counts as every element.',
  atoms: 'bsg',
  shots: 8,
  boards: [{
    lattices: [{ rows: [
      '          #',
      '         * *',
      '      b b * b b',
      '     b s s s s b',
      '    b s g * g s b',
      '   b s g . . g s b',
      '  b s g a . a g s b',
      ' * * a . . . . a * *',
      'b s g a . . . a g s b',
      ' b g a . . . . a g b',
      'b s g . . . . . g s b',
    ] }],
  }],
};

// prettier-ignore
const crab: LevelText = {
  name: 'Crab',
  tip: 'Catch a crystal and fire it at the anchor.',
  boards: withReprises({
    sink: 4,
    jolt: 6,
    drops: [
      { kind: 'powerup', from: 1, gap: 7, x: [250, 500, 375] },
      { kind: 'blocker', from: 6, gap: 8, x: [150, 600] },
    ],
    lattices: [{ y: 110, rows: [
      '          #',
      '         o o',
      'b . b . . o . . b . b',
      ' b b . . o o . . b b',
      '  s . . a o a . . s',
      '   s . s s s s . s',
      '  s g b b b b b g s',
      '   g b b a a b b g',
      '  s g g b a b g g s',
      '   s . g . . g . s',
      '  s . g . . . g . s',
    ] }],
  }, { kind: 'slide', reach: 70, seconds: 8 }),
};

// prettier-ignore
const jellyfish: LevelText = {
  name: 'Jellyfish',
  tip: 'Do not let loose molecules land.',
  boards: [{
    sink: 5,
    jolt: 6,
    drops: [
      { kind: 'molecule', from: 3, gap: 5, x: [480, 45, 700, 470] },
    ],
    lattices: [{ x: 235, y: 110, motion: { kind: 'slide', reach: 24, seconds: 6 }, rows: [
      '       #',
      '      a a',
      '       a',
      '    b b b b',
      '   b g b g b',
      's g g s s g g s',
      ' s . a . a . s',
      '  b . a a . b',
      ' b . a . a . b',
      '  g . s s . g',
      ' g . s . s . g',
    ] }, { x: 610, y: 190, motion: { kind: 'slide', reach: -24, seconds: 6 }, rows: [
      '    #',
      '   g g',
      '    g',
      ' a a a a',
      'a s a s a',
      ' b s s b',
      '  b a b',
      ' g . . g',
      '  g . g',
    ] }],
  }],
};

// prettier-ignore
const lighthouse: LevelText = {
  name: 'Lighthouse',
  tip: 'The Eta shield flies through everything.',
  atoms: 'bb',
  shots: 14,
  shields: ['eta'],
  boards: [{
    lattices: [{ y: 70, rows: [
      '      #',
      '     b b',
      '      b',
      '   g g g g',
      's s g s g s s',
      '   g g g g',
      '    a a a',
      '   b b b b',
      '    a a a',
      ' g g g g g g',
      '  b b b b b',
      ' o o o o o o',
      'o o o o o o o',
    ] }],
  }],
};

// prettier-ignore
const messageInABottle: LevelText = {
  name: 'Message in a Bottle',
  tip: 'Free both vials.',
  boards: withReprises({
    sink: 5,
    jolt: 6,
    lattices: [{ x: 230, y: 110, rows: [
      '     #',
      '    s s',
      '     s',
      '    g g',
      '   g . g',
      '  g . . g',
      ' a . . . a',
      'a . . . . a',
      ' b . . . b',
      'b . . . . b',
      ' a . @ . a',
      'a a g g a a',
    ] }, { x: 560, y: 70, rows: [
      '     #',
      '    s s',
      '     s',
      '    a a',
      '   a . a',
      '  a . . a',
      ' b . . . b',
      'b . . . . b',
      ' g . @ . g',
      'g g b b g g',
    ] }],
  }, { kind: 'swing', reach: 4, seconds: 8 }),
};

// prettier-ignore
const kelpForest: LevelText = {
  name: 'Kelp Forest',
  tip: 'Cut high, and more comes down.',
  boards: [{
    sink: 9,
    jolt: 6,
    lattices: [{ x: 130, y: -400, motion: { kind: 'swing', reach: 2, seconds: 8 }, rows: [
      '  #',
      ' g .',
      '  g',
      ' g s',
      's g b',
      ' b g',
      'a g b',
      ' a a',
      '  s',
      ' s .',
      '  s',
      ' g g',
      'b g a',
      ' b b',
      's b a',
      ' s .',
      '  g',
      ' g s',
      's g b',
      ' b g',
      '  a',
    ] }, { y: -480, motion: { kind: 'swing', reach: -2, seconds: 8 }, rows: [
      '  #',
      ' g .',
      '  g',
      ' g s',
      's g a',
      ' a g',
      'b g a',
      ' b b',
      '  s',
      ' s .',
      '  s',
      ' g g',
      'a g b',
      ' a a',
      's a b',
      ' s .',
      '  g',
      ' g s',
      's g a',
      ' a g',
      '  b',
    ] }, { x: 620, y: -440, motion: { kind: 'swing', reach: 2, seconds: 8 }, rows: [
      '  #',
      ' g .',
      '  g',
      ' g a',
      'a g b',
      ' b g',
      's g b',
      ' s s',
      '  a',
      ' a .',
      '  a',
      ' g g',
      'b g s',
      ' b b',
      'a b s',
      ' a .',
      '  g',
      ' g a',
      'a g b',
      ' b g',
      '  s',
    ] }],
  }],
};

// prettier-ignore
const theSeeder: LevelText = {
  name: 'The Seeder',
  tip: 'Strip its armour, and hit the pods with their own element.',
  ship: 'seeder',
  boards: [{
    lattices: [{ part: 3, rows: [
      '   #',
      '  a .',
      ' b b g',
      'b s g g',
      ' s s a',
      '  g a',
    ] }, { part: 4, rows: [
      '   #',
      '  g .',
      ' s s a',
      's b a a',
      ' b b g',
      '  a g',
    ] }],
  }, {
    drops: [
      { kind: 'powerup', from: 2, gap: 9, x: [200, 550, 375] },
    ],
    lattices: [{ part: 5, rows: [
      '    #',
      '   a .',
      '  b b g',
      ' s b g g',
      's s a a b',
      ' g s a b',
      '  g g b',
    ] }],
  }],
};

// prettier-ignore
export const harbour: LevelText[] = [
  firstCut, cherries, vineyard, catchOfTheDay, anchorsAweigh,
  upAndAway, chandelier, regatta, rainbow, crab,
  jellyfish, lighthouse, messageInABottle, kelpForest, theSeeder,
];
