import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { presetsWithMedals, TICKS_PER_SECOND } from '@/game/engine/definition';
import { parseRecording } from '@/game/engine/recording';
import { games } from '@/game/registry';
import { personalKeys } from '@/lib/formats/config-link';
import entries from '@/lib/formats/medals.json';
import { solutionFile, SOLUTIONS_FOLDER } from '@/scripts/medals/files';
import { MEDAL_SETS, MEDALS, medalSetOf } from '@/lib/formats/awards';

/** Commands a second from one player. A held key in Box Battle gives ten; elsewhere a key's release is a command too. */
const HUMAN_RATE = { wholeGame: 7, busiestFiveSeconds: 11 };

function rulesIn(game, config) {
  const skipped = ['level', ...personalKeys(game)];
  return Object.fromEntries(Object.entries(config).filter(([key]) => !skipped.includes(key)));
}

/** The ticks of each player's commands. Only Box Battle has more than one. */
function ticksByPlayer({ commands }) {
  const players = [];
  for (const [tick, { seat = 0 }] of commands) (players[seat] ??= []).push(tick);
  return Object.values(players);
}

function busiestRate(ticks, seconds) {
  let first = 0;
  let most = 0;
  for (const [index, tick] of ticks.entries()) {
    while (ticks[first] <= tick - seconds * TICKS_PER_SECOND) first++;
    most = Math.max(most, index - first + 1);
  }
  return most / seconds;
}

test('every preset has an entry, in order, with its rules as they are now', () => {
  const expected = Object.values(games).flatMap((game) =>
    presetsWithMedals(game).map(({ id, changes }) => ({
      game: game.id,
      rulesVersion: game.rulesVersion,
      preset: id,
      config: rulesIn(game, game.config.parse(changes)),
      marks: MEDALS.map(() => expect.any(Number)),
    })),
  );
  expect(MEDAL_SETS).toEqual(expected);
});

test.each(MEDAL_SETS.filter(({ game }) => ['recoil', 'boxes', 'island', 'banana'].includes(game)))(
  'in $game’s $preset, each medal needs 15 % more than the one below',
  ({ marks }) => {
    for (const [rank, mark] of marks.slice(1).entries())
      expect(mark / marks[rank]).toBeGreaterThanOrEqual(1.15);
  },
);

test('a run of Banana Forge from before its Forging mode keeps its medals, and that mode has none', () => {
  const old = { standing: 1, seconds: 180, bonusPaths: true };
  expect(medalSetOf('banana', { rulesVersion: 2, config: old }).preset).toBe('classic');
  expect(medalSetOf('banana', { rulesVersion: 2, config: { ...old, forging: true } })).toBeUndefined();
});

test('every recording belongs to a medal', () => {
  const expected = entries.flatMap((set) => MEDALS.map((medal) => solutionFile(set, medal)));
  const found = readdirSync(SOLUTIONS_FOLDER).map((name) => `${SOLUTIONS_FOLDER}/${name}`);
  expect(expected).toEqual(
    expect.arrayContaining(found.filter((file) => MEDALS.some((medal) => file.endsWith(`-${medal}.json`)))),
  );
});

describe.each(entries)('$game $rulesVersion $preset', (set) => {
  const { game: id, rulesVersion, config, marks } = set;
  const game = games[id];

  test('its marks are whole numbers that rise from above zero', () => {
    for (const [rank, mark] of marks.entries()) {
      expect(mark).toSatisfy(Number.isInteger);
      expect(mark).toBeGreaterThan(marks[rank - 1] ?? 0);
    }
  });

  test.each(MEDALS)('a recording claims exactly %s, by its rules and at a human rate of input', (medal) => {
    const text = readFileSync(solutionFile(set, medal), 'utf8');
    const recording = parseRecording(game, JSON.parse(text));
    expect(text.length).toBeLessThanOrEqual(150_000);
    expect(recording.rulesVersion).toBe(rulesVersion);
    expect(rulesIn(game, recording.config)).toEqual(config);
    expect(MEDALS[marks.findLastIndex((mark) => recording.score >= mark)]).toBe(medal);
    for (const ticks of ticksByPlayer(recording)) {
      expect((ticks.length * TICKS_PER_SECOND) / recording.ticks).toBeLessThanOrEqual(HUMAN_RATE.wholeGame);
      expect(busiestRate(ticks, 5)).toBeLessThanOrEqual(HUMAN_RATE.busiestFiveSeconds);
    }
  });
});
