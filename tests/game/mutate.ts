import fc from 'fast-check';

/** FUZZ multiplies the number of cases, for a longer sweep. */
export const cases = (count) => ({ seed: 2026, numRuns: count * Number(process.env.FUZZ ?? 1) });

const ODD_TEXT = [
  '',
  ' ',
  '\0',
  '\r\n',
  '%',
  '%00',
  '%ff',
  '%c0%af',
  '..',
  '/',
  '\\',
  '&',
  '=',
  '?',
  '#',
  '"',
  "'--",
  '__proto__',
  'constructor',
  'toString',
  '<script>',
  '${1}',
  '\ud800',
  '\u202e',
  'İ',
  'ﷺ',
  '😀',
  '-1',
  '1e999',
  'NaN',
  '0x10',
  '9'.repeat(30),
  'x'.repeat(3000),
];
const oddText = fc.oneof(fc.constantFrom(...ODD_TEXT), fc.string({ unit: 'binary', maxLength: 6 }));
const oddValue = fc.oneof(
  oddText,
  fc.integer({ min: -2, max: 70 }),
  fc.constantFrom(undefined, null, true, 0.5, 1e-300, 1e300, 2 ** 31, 2 ** 53 - 1, -(2 ** 31), [], [[]], {}),
  fc.constantFrom({ length: 1e9 }, { toString: 1, length: { toString: 1 } }),
  fc.jsonValue({ maxDepth: 2 }),
);
const dice = fc.noBias(fc.nat());
const edits = (edit) => fc.array(edit, { minLength: 1, maxLength: 2 });

/** Walks down a random key at each level, so that a long list gets no more than its share. */
function change(data, [roll, ...rolls], value) {
  const keys = Object.keys(typeof data === 'object' ? (data ?? {}) : {});
  if (roll === undefined || keys.length === 0 || roll % 17 === 0) return value;
  const key = keys[roll % keys.length];
  const changed = change(data[key], rolls, value);
  return Array.isArray(data) ? data.with(key, changed) : { ...data, [key]: changed };
}

/** JSON data, with a part or two replaced or dropped. */
export function mutatedData(data) {
  return edits(fc.tuple(fc.array(dice, { minLength: 6, maxLength: 6 }), oddValue)).map((list) =>
    JSON.parse(JSON.stringify(list.reduce((each, edit) => change(each, ...edit), data) ?? null)),
  );
}

/** Text, with a stretch or two replaced. */
export function mutatedText(text) {
  return edits(fc.tuple(dice, fc.constantFrom(0, 1, 3, 12, Infinity), oddText)).map((list) =>
    list.reduce((each, [roll, length, added]) => {
      const at = roll % (each.length + 1);
      return each.slice(0, at) + added + each.slice(at + length);
    }, text),
  );
}

/** A query that sets every key of a game, with slips in its text or odd values. */
export function mutatedQueries(game) {
  const settings = { ...game.config.parse(game.presets[1].changes), seed: 7 };
  const write = (values) =>
    Object.entries(Object(values))
      .map(([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
      .join('&');
  return fc.oneof(mutatedText(write(settings)), mutatedData(settings).map(write));
}
