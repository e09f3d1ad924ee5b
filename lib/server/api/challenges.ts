import { join } from 'node:path';
import { Router } from 'express';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { findGame } from '@/game/registry';
import { ApiError, TOKEN_HEADER } from '@/lib/formats/api';
import { challengeKey, GUEST_CHALLENGE_KB } from '@/lib/formats/challenges';
import { signedIn, visitor } from '../accounts/session';
import { clientAddress } from '../addresses';
import { makeChallenge } from '../challenges/make';
import { claimChallenge, removeOwnChallenge } from '../challenges/own';
import * as challenges from '../challenges/read';
import { sendLarge } from '../http/answers';
import { queryOf, readJson, receive, leaveQueue } from '../http/requests';
import { withJson } from '../json';
import { busyWith, Queue } from '../limits/queue';
import { rates } from '../limits/rates';
import type { Card } from '../replay/card';
import { pools } from '../replay/pools';
import { settings, SITE_FOLDER } from '../settings';

const GUEST_UPLOAD = { kind: 'guestRun', maxKb: GUEST_CHALLENGE_KB } as const;

const cards = new LRUCache<string, ArrayBuffer>({ max: 40 });
export const drawing = new Queue({
  running: { all: 1, address: 1 },
  waiting: { all: 400, address: 50 },
  refusal: busyWith('pictures'),
});

export const challengeRoutes = Router()
  .get('/api/challenges', async (request, response) => {
    const account = await visitor(request);
    const codes = queryOf(request).get('codes')?.split(',') ?? [];
    const isClosed = account || settings().KUVID_GUEST_CHALLENGES ? undefined : true;
    response.json({ challenges: await challenges.listChallenges(account?.id, codes), isClosed });
  })
  .post('/api/challenges', async (request, response) => {
    const [accountId, address] = [(await visitor(request))?.id, clientAddress(request.headers)];
    if (!accountId && !settings().KUVID_GUEST_CHALLENGES)
      throw new ApiError(403, 'closed', 'On this site, only players who are signed in can share a run.');
    await receive(request, accountId ? { kind: 'run', accountId } : GUEST_UPLOAD, async (body, runJob) => {
      if (!accountId) await rates.guestChallenges.spend(address, Math.ceil((body.length + 1) / 32_768));
      response.status(201).json({ code: await makeChallenge({ accountId, address }, body, runJob) });
    });
  })
  .get('/api/challenges/:code', async (request, response) => {
    const { bytes, ...challenge } = await challenges.openChallenge(request.params.code);
    await sendLarge(response, bytes, async () => {
      const recording = await challenges.recordingOfChallenge(challenge.code);
      response.send(withJson({ ...challenge, board: undefined }, 'recording', recording));
    });
  })
  .patch('/api/challenges/:code', async (request, response) => {
    const account = await signedIn(request);
    const { key } = await readJson(request, z.object({ key: challengeKey }));
    await claimChallenge(request.params.code, account.id, key);
    response.json({});
  })
  .delete('/api/challenges/:code', async (request, response) => {
    const key = request.get(TOKEN_HEADER)?.toLowerCase();
    await removeOwnChallenge(request.params.code, { accountId: (await visitor(request))?.id, key });
    response.json({});
  })
  .get('/challenge/:code/card', async (request, response) => {
    const { name, score, game: id } = await challenges.findChallenge(request.params.code);
    const game = findGame(id);
    if (!game) throw challenges.noSuchChallenge();
    const backdrop = join(SITE_FOLDER, `public/cards/${id}.jpg`);
    const card = JSON.stringify({
      backdrop,
      name,
      score: game.formatScore(score),
      title: game.title,
    } satisfies Card);
    const sender = leaveQueue(request);
    const draw = async (): Promise<ArrayBuffer> =>
      cards.get(card) ?? pools.picture.run('drawCard', card, sender);
    const picture = cards.get(card) ?? (await drawing.run(sender, draw));
    cards.set(card, picture);
    response.set('Cache-Control', 'public, max-age=3600').type('png').send(Buffer.from(picture));
  });
