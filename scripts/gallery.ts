// Makes the levels that come with the gallery, each with a bot's run as its author's.
import { writeFileSync } from 'node:fs';
import type { AnyConfig, GameDefinition } from '@/game/engine/definition';
import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import type { FieldRecording } from '@/game/engine/recording';
import { writeDesign } from '@/game/outbreak/design';
import { levelSchema, type LevelText } from '@/game/outbreak/level';
import { games } from '@/game/registry';

// prettier-ignore
const OUTBREAK: LevelText[] = [
  { name: 'Butterfly', boards: [{ sink: 5, jolt: 15, lattices: [{ y: 90, motion: { kind: 'swing', reach: 6, seconds: 5 }, rows: [
    '#', 'g g', 'b b . . g . . b b', 'b s b . g g . b s b', 'b s s b . g . b s s b', 'b s s b a a b s s b', 'b b b . g . b b b', 'a a a g g a a a', 'a s a . g . a s a', 'a a . . . . a a',
  ] }] }] },
  { name: 'Hot Air', tip: 'The ropes are easier to reach than the knot.', boards: [{ sink: 5, jolt: 20, lattices: [{ y: 40, motion: { kind: 'slide', reach: 120, seconds: 9 }, rows: [
    '#', 'a a', 'b s a s b', 'b s a a s b', 'b s s a s s b', 'b s a a s b', 'b s a s b', 'b s s b', 'g . g', 'g . . g', 'g . g', 'o o o o', 'o @ o',
  ] }] }] },
  { name: 'Wind Chimes', boards: [{ sink: 6, jolt: 20, lattices: [0, 1, 2, 3].map((index) => {
    const [stem, first, second] = 'abgsab'.slice(index);
    return { x: 110 + 177 * index, y: 70 + 50 * (index % 2), motion: { kind: 'swing' as const, reach: index % 2 ? 7 : -7, seconds: 3 + index }, rows: [
      '#', `${stem} .`, `${stem}`, `. ${stem}`, `${first}`, `${first} ${second}`, `${second} o ${second}`, `${first} ${first}`, `${second} o ${second}`, 'o o',
    ] };
  }) }] },
  { name: 'Piñata', tip: 'Crack the rope, then cut it.', boards: [{ sink: 4, jolt: 20, lattices: [{ y: 70, motion: { kind: 'swing', reach: 14, seconds: 6 }, rows: [
    '#', 's+ .', 's+', 's+ .', 'b b g g a a b', 'b g g a a b b g', 'g g * a b * g', 'a a b b g g a a', 'a b . . . g a', 'b g . . . . a b', 'o . . . . . o',
  ] }] }] },
  { name: 'Firework', tip: 'Light it anywhere.', shots: 5, atoms: 'sabg', boards: [{ lattices: [{ y: 110, rows: [
    '#', 'o o', 'a . . a! . . a', 'a . o o o o . a', 'o b! o g! o b! o', 'g g o o o o o o g g', 'o b! o s! o b! o', 'a . o o o o . a', 'a . . s! . . a', 's s', 's',
  ] }] }] },
  { name: 'Octopus', boards: [{ sink: 5, jolt: 15, drops: [{ kind: 'blocker', from: 5, gap: 7, x: [200, 550] }], lattices: [{ y: 70, rows: [
    '#', 'g g', 'b g b', 'b b b b b b', 'b a b b b a b', 'b b b b b b', 's . a . a . s', 's . a . . a . s', 's . a . . . a . s', 's . a . . a . s', 's~ . a . a . s~',
  ] }] }] },
  { name: 'Twenty Seconds', tip: 'Four stems, and no time to lose.', seconds: 20, boards: [{ lattices: [0, 1, 2, 3].map((index) => {
    const [stem, first, second] = 'sgbasg'.slice(index);
    return { x: 120 + 170 * index, y: 150 + 60 * (index % 2), rows: [
      '#', `${stem} ${stem}`, `${stem}`, `${stem} ${stem}`, `${first} ${stem} ${second}`, `${first} ${second}`, 'o o o',
    ] };
  }) }] },
  { name: 'Windmill', gun: 'lance', boards: [{ sink: 4, jolt: 20, lattices: [{ y: 110, motion: { kind: 'turn', reach: 1, seconds: 12 }, rows: [
    'b b o . .', '. b o . . .', '. . g . . . .', '. . . g . . . .', '. . . . # a a s s', '. . . b . . o s', '. o b . . . o', 'o g . . . .', 'g g . . .',
  ] }] }] },
  { name: 'Bird’s Nest', tip: 'Three eggs, one branch.', boards: [{ sink: 4, jolt: 12, lattices: [{ y: 110, rows: [
    '# . . . . . . . #', 'g . . . . . . g', 'g . . . . . g', 's . . . . . . s', 's . @ . @ . @ . s', 's a b a a b a s', 'b a b b b a b', 'o a o o a o', 'o o o o o',
  ] }] }] },
];

type Entry = [title: string, game: GameDefinition, changes: Partial<AnyConfig>];

const ATOLL =
  'v1-north_south-reef.28.50.1_palm.48.24.1_lagoon.80.16.1_spit.112.24.1_cove.132.50.2_wreck.112.76.2_shoal.80.84.2_dune.48.76.2_pearl.80.50.1-1.2_2.3_3.4_4.5_5.6_6.7_7.8_8.1_3.9_7.9-1_5';

const ENTRIES: Entry[] = [
  ...OUTBREAK.map((level): Entry => [
    level.name,
    games.outbreak,
    { design: writeDesign(levelSchema.parse(level)) },
  ]),
  ['The Atoll', games.island, { map: ATOLL, rivals: 1 }],
  ['One Minute of Giants', games.kuvid, { unit: 25, seconds: 60, difficulty: 'hard' }],
  ['Sixty Kills', games.boxes, { mode: 'standard', killLimit: 60, strength: 'easy' }],
];

/** Of a bot's first five runs that may be published, the middle one. */
function authorsRun([title, game, changes]: Entry): FieldRecording {
  const runs: FieldRecording[] = [];
  for (let seed = 1; seed <= 60 && runs.length < 5; seed++) {
    const played = startPlaythrough(game, game.config.parse(changes), seed);
    const bot = game.createBot(seed);
    while (!isOver(played)) advance(played, bot(played.state));
    if (game.isWon?.(played.state) ?? true) runs.push(toRecording(played));
  }
  const run = runs.sort((a, b) => a.score - b.score)[runs.length >> 1];
  if (!run) throw new Error(`The bot did not win ${title}.`);
  console.log(`${title}: ${game.formatScore(run.score)}`);
  return run;
}

writeFileSync(
  'lib/server/gallery/shipped.json',
  JSON.stringify(ENTRIES.map((entry) => ({ title: entry[0], recording: authorsRun(entry) }))),
);
