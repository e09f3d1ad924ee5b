// A level as the text of the `design` setting. It is a list of words with hyphens between, and ends in a checksum. It has only
// what a link keeps unchanged: small letters, digits, hyphens, points and underscores. Links hold it, so it is frozen.
import { createRandom } from '../engine/random';
import { cellsOf } from './lattice/picture';
import { type Board, draftSchema, type Level, levelSchema } from './level';

/** The setting's value for a run, or for a level of the campaign. */
export const NO_DESIGN = 'none';
export const MAX_DESIGN_LENGTH = 4000;

const VERSION = 'v1';
const DAMAGED = 'This level’s link is cut short or damaged. Ask for it again.';
export const TOO_LARGE = `This level is too large: its link can have at most ${MAX_DESIGN_LENGTH} characters.`;

/** Each cell of a picture is written as the letter at its place in this list. */
const CELLS = [
  ...'.#o*@',
  ...['', '+', '!', '?', '~'].flatMap((sign) => [...'abgs'].map((initial) => initial + sign)),
];
const LETTERS = 'abcdefghijklmnopqrstuvwxy';

type Word = string | number | boolean | undefined;

const checksumOf = (text: string): string => createRandom(0, text).counter.toString(36);

function writeWord(word: Word): string {
  if (typeof word === 'string') return word || 'x';
  return word === undefined ? 'x' : String(Number(word)).replace('-', 'm');
}

/** A space is a point. Any other sign that is no small letter or digit is its code point between underscores. */
const writeWords = (words: string): string =>
  `t${words.replaceAll(/[^a-z\d]/gu, (sign) => (sign === ' ' ? '.' : `_${sign.codePointAt(0)?.toString(36)}_`))}`;

const readWords = (word: string): string =>
  word
    .slice(1)
    .replaceAll('.', ' ')
    .replaceAll(/_([a-z\d]{1,4})_/g, (_, code: string) =>
      String.fromCodePoint(Math.min(0x10ffff, parseInt(code, 36))),
    );

const writeRows = (rows: string[]): string =>
  rows
    .map((row) =>
      cellsOf(row)
        .map((cell) => LETTERS[CELLS.indexOf(cell)])
        .join(''),
    )
    .join('.');

const readRows = (word: string): string[] =>
  word.split('.').map((row) => [...row].map((letter) => CELLS[LETTERS.indexOf(letter)] ?? letter).join(' '));

const list = <Each>(all: readonly Each[], wordsOf: (each: Each) => Word[]): Word[] => [
  all.length,
  ...all.flatMap(wordsOf),
];

// prettier-ignore
const wordsOfBoard = ({ sink, jolt, drops, lattices }: Board): Word[] => [
  sink, jolt,
  ...list(drops, ({ kind, from, gap, x }) => [kind, from, gap, ...list(x, (each) => [each])]),
  ...list(lattices, ({ x, y, motion, isFixed, part, rows }) => [x, y, motion.kind, motion.reach, motion.seconds, isFixed, part, writeRows(rows)]),
];

export function writeDesign(level: Level): string {
  const {
    name,
    tip = '',
    ship,
    shots,
    seconds,
    atoms,
    gun,
    twist,
    shields,
    powerups,
    hasFullBlender,
    boards,
  } = level;
  // prettier-ignore
  const words = [
    VERSION, writeWords(name), writeWords(tip), ship, shots, seconds, atoms, gun, twist,
    ...list(shields, (each) => [each]), powerups, hasFullBlender, ...list(boards, wordsOfBoard),
  ];
  const text = words.map(writeWord).join('-');
  return `${text}-${checksumOf(text)}`;
}

/** Takes the words in the order in which they were written, and leaves all checks to the schema. */
function readLevel(words: string[]): unknown {
  const word = (): string | undefined => (words[0] === 'x' ? void words.shift() : words.shift());
  const number = (): number | undefined => {
    const text = word();
    return text === undefined ? undefined : Number(text.replace('m', '-'));
  };
  const many = (readOne: () => unknown): unknown[] => {
    const all = [];
    for (let left = number() ?? 0; left > 0 && words.length > 0; left--) all.push(readOne());
    return all;
  };
  const stream = (): object => ({ kind: word(), from: number(), gap: number(), x: many(number) });
  const lattice = (): object => ({
    x: number(),
    y: number(),
    motion: { kind: word(), reach: number(), seconds: number() },
    isFixed: number() === 1,
    part: number(),
    rows: readRows(words.shift() ?? ''),
  });
  return {
    name: readWords(word() ?? ''),
    tip: readWords(word() ?? '') || undefined,
    ship: word(),
    shots: number(),
    seconds: number(),
    atoms: word(),
    gun: word(),
    twist: word(),
    shields: many(word),
    powerups: number(),
    hasFullBlender: number() === 1,
    boards: many(() => ({ sink: number(), jolt: number(), drops: many(stream), lattices: many(lattice) })),
  };
}

function read(text: string, schema: typeof draftSchema): Level | string {
  if (text.length > MAX_DESIGN_LENGTH) return TOO_LARGE;
  const [version = '', ...words] = text.split('-');
  if (/^v\d+$/.test(version) && version !== VERSION)
    return 'This level comes from a newer version of the game.';
  if (words.pop() !== checksumOf([VERSION, ...words].join('-'))) return DAMAGED;
  const { data: level, error } = schema.safeParse(readLevel(words));
  if (!level) return error.issues[0]?.message ?? DAMAGED;
  // One level has one text, and so one leaderboard.
  return writeDesign(level) === text ? level : DAMAGED;
}

/** The level, finished or not, or a sentence on why it cannot be read. */
export const readDraft = (text: string): Level | string => read(text, draftSchema);

/** The level, or a sentence on why it cannot be played. */
export const readDesign = (text: string): Level | string => read(text, levelSchema);

/** The level that a checked config holds, if it holds one. */
export function designOf({ design = NO_DESIGN }: { design?: string }): Level | undefined {
  const level = design === NO_DESIGN ? design : readDraft(design);
  return typeof level === 'string' ? undefined : level;
}

/** It reads the name alone, which is quick. */
export function nameOfDesign({ design = NO_DESIGN }: { design?: string }): string | undefined {
  return design === NO_DESIGN ? undefined : readWords(design.split('-', 2)[1] ?? '').trim() || 'Untitled';
}
