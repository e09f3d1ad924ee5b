// Solves each of Outbreak's levels, stores the best run that was found, and sets the level's stars by it.
import { writeFileSync } from 'node:fs';
import { startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { replayTo } from '@/game/engine/replay';
import { outbreak } from '@/game/outbreak/definition';
import { LEVELS } from '@/game/outbreak/levels';
import { solutionOfLevel } from '@/lib/formats/awards';
import { SOLUTIONS_FOLDER } from './medals/files';
import { solve } from './solver';

/** Of the solver's score, for two stars and for three. */
const SHARES = [0.25, 0.6];

/** Down, to two figures. */
function roundDown(score: number): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(score)) - 1);
  return step * Math.floor(score / step);
}

const stars = LEVELS.map(({ name }, index) => {
  const config = outbreak.config.parse({ level: index + 1 });
  const [best] = solve(outbreak.create(config, 0));
  if (!best) throw new Error(`The solver did not win level ${config.level}, ${name}.`);
  const played = startPlaythrough(outbreak, config, 0);
  replayTo(played, best.log, best.state.tick);
  const recording = toRecording(played);
  if (!outbreak.isRanked(played.state)) throw new Error(`The solver’s run of ${name} does not replay.`);
  writeFileSync(
    `${SOLUTIONS_FOLDER}/${solutionOfLevel(outbreak.id, recording)}.json`,
    JSON.stringify(recording),
  );
  console.log(`${config.level}. ${name}: ${recording.score} in ${best.state.tally.shots} shots`);
  return SHARES.map((share) => roundDown(share * recording.score));
});

writeFileSync(
  'game/outbreak/levels/stars.json',
  `[\n${stars.map((marks) => `  [${marks.join(', ')}]`).join(',\n')}\n]\n`,
);
