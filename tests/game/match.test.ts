import { expect, test } from 'vitest';
import { joinFields, rankingOf, recordMatch } from '@/game/engine/match';
import { startPlaythrough } from '@/game/engine/playthrough';
import { rank } from '@/game/engine/ranking';
import { parseRecording } from '@/game/engine/recording';
import { replayMatch } from '@/game/engine/replay';

import { kuvid } from '@/game/kuvid/definition';
import { outbreak } from '@/game/outbreak/definition';
import { Match } from '@/lib/client/match/match';
import { ReplayMatch } from '@/lib/client/match/replay-match';
import { fixture } from '../server/fixture';
import { botRace, raceOf } from './bot-race';

const sendOnTick = (tick, attack) => (state) => {
  if (state.tick !== tick) return [];
  state.race.held[attack] = 1;
  return [{ type: 'send', attack }];
};
const incoming = ({ commands }) =>
  commands.filter(([, { type }]) => type === 'incoming').map(([tick, { attack }]) => [tick, attack]);

test('an attack arrives once, on the tick after it was sent, either way, and strikes', () => {
  const match = raceOf([sendOnTick(5, 'jam'), sendOnTick(9, 'drag')], 1);
  match.play(100);
  expect(match.playthroughs.map(incoming)).toEqual([[[10, 'drag']], [[6, 'jam']]]);
  // A second's warning, then three seconds.
  expect(match.fields[1].state.race.jammedUntil).toBe(6 + 60 + 180);
});

test('among three, each attacks the next', () => {
  const match = raceOf([sendOnTick(1, 'jam'), sendOnTick(2, 'drag'), sendOnTick(3, 'meteor')], 1);
  match.play(10);
  expect(match.playthroughs.map(incoming)).toEqual([[[4, 'meteor']], [[2, 'jam']], [[3, 'drag']]]);
});

test('the first at the goal ranks first, the rest by score, and equals share a place', () => {
  const playing = (ticks, score) => ({ ticks, score, isOver: false, hasWon: false });
  const won = (ticks, score) => ({ ticks, score, isOver: true, hasWon: true });
  expect(rank([playing(90, 9), won(90, 1), playing(90, 9), won(95, 3)])).toEqual({
    places: [2, 1, 2, 4],
    reason: 'goal',
  });
  expect(rank([playing(89, 9), won(90, 1), playing(90, 9)])).toBeUndefined();
  expect(rank([playing(90, 9), won(90, 1), won(90, 2)])).toEqual({ places: [3, 2, 1], reason: 'score' });
});

test('a race of four is stored, replayed and watched to the same ranking', () => {
  const played = botRace(['easy', 'hard', 'normal', 'easy'], 3, { cure: 2 });
  const stored = JSON.parse(JSON.stringify(recordMatch(played)));
  const replayed = replayMatch(kuvid, parseRecording(kuvid, stored));
  const watched = new ReplayMatch(replayed, (input) => ({ input }));
  watched.play(Infinity);
  expect(stored.ranking.places.toSorted()).toEqual([1, 2, 3, 4]);
  expect(rankingOf(watched.playthroughs)).toEqual(stored.ranking);
  expect(watched.playthroughs.map(({ state }) => state)).toEqual(played.map(({ state }) => state));
});

test('seen from another field, a match starts with that field and its place', () => {
  const ranking = { places: [2, 3, 1], reason: 'score' };
  expect(joinFields([{ score: 5 }, { score: 1 }, { score: 9 }], ranking, 2)).toEqual({
    score: 9,
    rivals: [{ score: 5 }, { score: 1 }],
    ranking: { places: [1, 2, 3], reason: 'score' },
  });
});

test.each(['races/kuvid-1.json', 'recordings/kuvid-1-race-save.json'])(
  '%s is read into one shape, with both fields whole',
  (name) => {
    const recording = parseRecording(kuvid, fixture(name));
    const { seats, rival, ...own } = fixture(name);
    expect([recording, ...recording.rivals]).toMatchObject(seats ?? [own, rival]);
  },
);

test('a player who is alone is not sent their own attacks', () => {
  const played = startPlaythrough(outbreak, outbreak.config.parse({}), 1);
  played.state.attacks.sent.push('jam');
  new Match([played], () => ({ decide: () => [] })).play(2);
  expect(played.commands).toEqual([]);
});
