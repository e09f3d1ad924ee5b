import { type Request, Router } from 'express';
import * as z from 'zod';
import type { GameDefinition } from '@/game/engine/definition';
import { findGame } from '@/game/registry';
import { ApiError } from '@/lib/formats/api';
import { checkQuery, readKeys, type Terms } from '@/lib/formats/config-link';
import { signedIn, visitor } from '../accounts/session';
import { sendLarge } from '../http/answers';
import { readCount, receive } from '../http/requests';
import { parse, withJson } from '../json';
import { readBoard, readProspect } from '../leaderboards/read';
import { findRun, listRuns, noSuchRun, recordingOfRun } from '../runs/store';
import { uploadRun } from '../runs/upload';

const scoreSchema = z.coerce.number({ error: 'A score is a number.' });

function boardOf(request: Request<{ game: string }>): [GameDefinition, Terms] {
  const game = findGame(request.params.game.toLowerCase());
  if (!game) throw new ApiError(404, 'not_found', 'This site has no such game.');
  const { errors, ...terms } = checkQuery(game, readKeys(game, request.url.replace(/^[^?]*/, '')));
  const [error] = Object.values(errors);
  if (error) throw new ApiError(400, 'invalid', error);
  return [game, terms];
}

export const runRoutes = Router()
  .get('/api/runs', async (request, response) => {
    response.json(await listRuns((await signedIn(request)).id, readCount(request, 'after', 0, 0)));
  })
  .post('/api/runs', async (request, response) => {
    const { id: accountId } = await signedIn(request);
    await receive(request, { kind: 'run', accountId }, async (body, runJob) =>
      response.json(await uploadRun(accountId, body, runJob)),
    );
  })
  .get('/api/runs/:id', async (request, response) => {
    const viewerId = (await visitor(request))?.id;
    const found = await findRun(request.params.id, viewerId);
    if (!found) throw noSuchRun();
    const { bytes, ...run } = found;
    await sendLarge(response, bytes, async () =>
      response.send(withJson(run, 'recording', await recordingOfRun(run.id, viewerId))),
    );
  })
  .get('/api/leaderboards/:game', async (request, response) => {
    const page = readCount(request, 'page', 1, 1);
    response.json(await readBoard(...boardOf(request), page, (await visitor(request))?.id));
  })
  .get('/api/leaderboards/:game/near/:score', async (request, response) => {
    const score = parse(scoreSchema, request.params.score);
    response.json(await readProspect(...boardOf(request), score, (await visitor(request))?.id));
  });
