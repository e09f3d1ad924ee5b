// Runs the benchmarks in games/, or those named: npm run bench -- replay
import { readdirSync } from 'node:fs';

const named = process.argv.slice(2);
for (const file of readdirSync(new URL('games', import.meta.url))) {
  if (named.length === 0 || named.includes(file.replace('.ts', ''))) await import(`./games/${file}`);
}
