import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { botRace } from '../game/bot-race';
import { sharedSite } from './shared-site';
import { Visitor } from './visitor';

const site = sharedSite();

test('an uploaded race counts only if its logs show its result, in either of its shapes', async () => {
  const player = await new Visitor(site).signUp();
  const [own, rival] = botRace(['easy', 'hard'], 1).map(toRecording);
  const upload = async (recording) => (await player.send('POST', '/api/runs', { recording })).status;
  const ofTwo = (result) => ({ format: 1, seats: [own, rival], result });
  expect(await upload(ofTwo({ winner: 0, reason: 'goal' }))).toBe(422);
  expect(await upload(ofTwo({ winner: 0, reason: 'forfeit' }))).toBe(422);
  expect(await upload({ ...own, rivals: [rival], ranking: { places: [1, 2], reason: 'goal' } })).toBe(422);
  expect(await upload(ofTwo({ winner: 1, reason: 'goal' }))).toBe(200);
  expect(await upload({ ...own, rivals: [rival], ranking: { places: [2, 1], reason: 'goal' } })).toBe(200);
  expect((await player.get('/api/runs')).runs).toMatchObject([{ race: { outcome: 'lost', place: 2 } }]);
});

test('a saved race keeps both fields', async () => {
  const player = await new Visitor(site).signUp();
  const path = `/api/saves/${randomUUID()}`;
  const [first, second] = botRace(['easy', 'hard'], 1, {}, 600).map(toRecording);
  await player.send('PUT', path, { name: 'Race', revision: 0, recording: { ...first, rival: second } });
  expect((await player.get(path)).recording).toEqual({ ...first, rivals: [second] });
});
