import { readFileSync } from 'node:fs';

/** The first group of a pattern in the hosting manual or the changelog, so that tests run just what a host would copy. */
export const fromManual = (pattern) =>
  pattern.exec(['docs/hosting.md', 'CHANGELOG.md'].map((file) => readFileSync(file, 'utf8')).join(''))[1];
