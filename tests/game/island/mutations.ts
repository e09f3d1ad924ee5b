import fc from 'fast-check';
import { SHIPPED } from '@/game/island/map/shipped';
import { largestMap } from './largest-map';
import { CROSS } from './world';

const scrap = fc.oneof(
  fc.constantFrom(
    '',
    '-',
    '_',
    '.',
    ' ',
    '0',
    '1',
    '2',
    '9',
    '31',
    '999',
    '-1',
    '1e9',
    '_1.1',
    '_1_2',
    '\0',
    'İ',
  ),
  fc.nat(40).map(String),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

/** Each works on a map's names, numbers and separators. */
const EDITS = {
  replace: (parts, index, text) => parts.with(index, text),
  insert: (parts, index, text) => parts.toSpliced(index, 0, text),
  drop: (parts, index) => parts.toSpliced(index, 4),
  repeat: (parts, index) => parts.toSpliced(index, 0, ...parts.slice(index, index + 8)),
  cut: (parts, index) => parts.slice(0, index + 1),
};

const edit = fc.tuple(
  fc.constantFrom('replace', 'replace', ...Object.keys(EDITS)),
  fc.noBias(fc.nat()),
  scrap,
);

/** The text of a sound map, after one to three slips. */
export const mutatedMaps = fc
  .tuple(
    fc.constantFrom(CROSS, largestMap(), ...SHIPPED.map(({ text }) => text)),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
  )
  .map(([sound, edits]) =>
    edits.reduce((text, [kind, place, added]) => {
      const parts = text.split(/([-_.])/);
      return EDITS[kind](parts, place % parts.length, added).join('');
    }, sound),
  );
