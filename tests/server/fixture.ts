import { readFileSync } from 'node:fs';

export const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
