// Sets every preset's medals from bots, and stores a recording that earns each. Name a game to do it alone.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { type GameDefinition, type Preset, presetsWithMedals } from '@/game/engine/definition';
import { games } from '@/game/registry';
import { personalKeys } from '@/lib/formats/config-link';
import { MARKS_FILE, solutionFile, SOLUTIONS_FOLDER } from './medals/files';
import { lineups } from './medals/lineups';
import { type Award, award } from './medals/marks';
import { type MedalSet, MEDALS } from '@/lib/formats/awards';
import { blindScores, type Lineup, playSeeds } from './medals/players';

/** A median differs by about this much from one set of seeds to another. */
const MEDIAN_MARGIN = 1.04;

function awardPreset(game: GameDefinition, lineup: Lineup, preset: Preset): Award[] {
  const blind = blindScores(game, lineup.blindWays(preset.id), preset);
  const luckiest = Math.max(0, ...blind.map(({ best }) => best));
  const runs = lineup.bots(preset.id).map((bot) => playSeeds(game, preset.changes, bot, lineup.seedCount));
  // Blind play's luckiest run is the floor, unless too few bots' runs lie above it to set medals by.
  const hasRoom = runs.flat().filter(({ score }) => score > luckiest).length >= MEDALS.length;
  const awards = award(runs, {
    [lineup.outOfBlindReach]: hasRoom ? luckiest : MEDIAN_MARGIN * (blind[0]?.median ?? 0),
  });
  const marks = awards.map(({ mark, recording }) => `${mark} (${game.formatScore(recording.score)})`);
  console.log(`${game.title}, ${preset.name}: ${marks.join(', ')}`);
  if (blind[0])
    console.log(
      `  blind: median ${game.formatScore(blind[0].median)} (${blind[0].name}), luckiest ${game.formatScore(luckiest)}`,
    );
  return awards;
}

function entryOf(game: GameDefinition, preset: Preset, awards: Award[]): MedalSet {
  const personal = personalKeys(game);
  const settings = Object.entries(game.config.parse(preset.changes));
  return {
    game: game.id,
    rulesVersion: game.rulesVersion,
    preset: preset.id,
    config: Object.fromEntries(settings.filter(([key]) => key !== 'level' && !personal.includes(key))),
    marks: awards.map(({ mark }) => mark),
  };
}

/** Replaces a game's recordings, once all its presets have their medals. */
function setMedals(game: GameDefinition, lineup: Lineup): MedalSet[] {
  const results = presetsWithMedals(game).map((preset) => ({
    preset,
    awards: awardPreset(game, lineup, preset),
  }));
  mkdirSync(SOLUTIONS_FOLDER, { recursive: true });
  for (const { preset, awards } of results)
    for (const { medal, recording } of awards)
      writeFileSync(solutionFile(entryOf(game, preset, awards), medal), JSON.stringify(recording));
  return results.map(({ preset, awards }) => entryOf(game, preset, awards));
}

const ids = Object.keys(games) as (keyof typeof games)[];
const [wanted] = process.argv.slice(2);
if (wanted !== undefined && !ids.some((id) => id === wanted)) {
  console.error(`There is no game “${wanted}”. Name one of ${ids.join(', ')}, or none for all.`);
  process.exit(1);
}

const layout = { ...(await resolveConfig(MARKS_FILE)), filepath: MARKS_FILE };
let entries: MedalSet[] = existsSync(MARKS_FILE) ? JSON.parse(readFileSync(MARKS_FILE, 'utf8')) : [];
// Written after each game, so that a failure leaves the marks in step with the recordings.
for (const id of ids.filter((each) => wanted === undefined || each === wanted)) {
  const fresh = setMedals(games[id], lineups[id]);
  // Older rules keep their marks, so that medals once earned stay earned.
  const kept = entries.filter(
    ({ game, rulesVersion }) => game !== id || rulesVersion < games[id].rulesVersion,
  );
  entries = ids.flatMap((each) => [...kept, ...fresh].filter(({ game }) => game === each));
  writeFileSync(MARKS_FILE, await format(JSON.stringify(entries), layout));
}
