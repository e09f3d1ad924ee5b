import { readFileSync } from 'node:fs';

/** The first group of a pattern in the hosting manual, so that tests run just what a host would copy. */
export const fromManual = (pattern) => pattern.exec(readFileSync('docs/hosting.md', 'utf8'))[1];
