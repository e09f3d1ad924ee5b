import Papa from 'papaparse';
import { standingsOf } from './cup';
import type { CupView } from './rooms';

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. It gets an apostrophe first. */
const NOT_PLAIN = /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d/iu;

/** A cup's results as CSV. `titles` are its rounds'. */
export function csvOf(cup: CupView, titles: readonly string[]): string {
  const rounds = titles.flatMap((title, index) =>
    ['score', 'points'].map((figure) => `Round ${index + 1} ${figure} (${title})`),
  );
  const data = standingsOf(cup).map(({ place, name, points, results }) => [
    place,
    name,
    points,
    ...results.flatMap((result) => [result?.score, result?.points]),
  ]);
  const table = { fields: ['Place', 'Player', 'Points', ...rounds], data };
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: NOT_PLAIN })}\r\n`;
}
