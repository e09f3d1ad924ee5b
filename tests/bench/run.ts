// Runs the benchmarks in one folder, or those of them that are named: npm run bench -- games replay
import { readdirSync } from 'node:fs';

const [folder = 'games', ...named] = process.argv.slice(2);
for (const file of readdirSync(new URL(folder, import.meta.url)).filter((name) => name.endsWith('.ts'))) {
  if (named.length === 0 || named.includes(file.replace('.ts', ''))) await import(`./${folder}/${file}`);
}
