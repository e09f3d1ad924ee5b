import { type Request, type RequestHandler, Router } from 'express';
import * as z from 'zod';
import { findGame, games } from '@/game/registry';
import { ApiError } from '@/lib/formats/api';
import { type Gallery, SORTS } from '@/lib/formats/levels';
import { signedIn, visitor } from '../accounts/session';
import { removeOwnChallenge } from '../challenges/own';
import { recordingOfChallenge } from '../challenges/read';
import { database } from '../database/database';
import { changeAccount } from '../database/quota';
import { publishLevel } from '../gallery/publish';
import { findLevel, listLevels } from '../gallery/read';
import { listShippedLevels } from '../gallery/shipped';
import { sendLarge } from '../http/answers';
import { leaveQueue, queryOf, readCount, receive } from '../http/requests';
import { parse, withJson } from '../json';
import { logError } from '../log';
import { pools } from '../replay/pools';
import { setLike } from '../runs/level-players';
import { settings } from '../settings';
import { drawing } from './challenges';

const LAST_PAGE = 250;
const PICTURES = { card: 'drawLevelCard', picture: 'drawSketch' } as const;

const search = z.object({
  sort: z
    .string()
    .toLowerCase()
    .pipe(z.enum(SORTS, { error: '“sort” must be new, liked or hardest.' }))
    .default('new'),
  game: z
    .string()
    .toLowerCase()
    .refine((id) => Object.hasOwn(games, id), 'This site has no such game.')
    .optional(),
  q: z
    .string()
    .max(100, 'A search can have at most 100 characters.')
    .regex(/^\P{Cc}*$/u, 'A search cannot hold control characters.')
    .default(''),
  own: z.string().optional(),
});

async function readGallery(request: Request): Promise<Gallery> {
  const given = [...queryOf(request)].filter(([, value]) => value !== '');
  const { sort, game, q: text, own } = parse(search, Object.fromEntries(given));
  const page = readCount(request, 'page', 1, 1);
  const authorId = own && (await signedIn(request)).id;
  // The gallery can be read while the database cannot be written.
  await listShippedLevels((job, input) => pools.run.run(job, input, { address: 'site' })).catch(logError);
  const { levels, hasMore } =
    page > LAST_PAGE
      ? { levels: [], hasMore: false }
      : await listLevels({ sort, game, text, page, authorId });
  return {
    levels,
    hasMore: hasMore && page < LAST_PAGE,
    ...(!settings().KUVID_PUBLISHING && { isClosed: true }),
  };
}

const like =
  (likes: boolean): RequestHandler<{ code: string }> =>
  async (request, response) => {
    const { id } = await signedIn(request);
    const { code } = await findLevel(request.params.code);
    const hasPlayed = await changeAccount(id, (db) => setLike(db, code, id, likes));
    if (likes && !hasPlayed)
      throw new ApiError(403, 'not_played', 'Finish a run of this level before you like it.');
    response.json({ likes: (await findLevel(code)).likes });
  };

/** Each is drawn once, and then read from the database. */
const picture =
  (kind: keyof typeof PICTURES): RequestHandler<{ code: string }> =>
  async (request, response) => {
    const { code, game, config } = await findLevel(request.params.code);
    const db = await database();
    const find = async (): Promise<string | undefined> =>
      (
        await db
          .selectFrom('level_pictures')
          .select('content')
          .where((row) => row.and({ code, kind }))
          .executeTakeFirst()
      )?.content;
    const stored = await find();
    response.set('Cache-Control', 'public, max-age=3600');
    if (!stored && !findGame(game)?.sketchOf?.(config)) return response.redirect(`/cards/${game}.jpg`);
    const sender = leaveQueue(request);
    const draw = async (): Promise<string> => {
      const content = await pools.picture.run(PICTURES[kind], JSON.stringify({ game, config }), sender);
      // It is sent even if it cannot be kept.
      await db
        .insertInto('level_pictures')
        .values({ code, kind, content })
        .execute()
        .catch(() => {});
      return content;
    };
    const content = stored ?? (await drawing.run(sender, async () => (await find()) ?? draw()));
    if (kind === 'card') response.type('png').send(Buffer.from(content, 'base64'));
    else response.type('svg').send(content);
  };

export const levelRoutes = Router()
  .get('/api/levels', async (request, response) => void response.json(await readGallery(request)))
  .post('/api/levels', async (request, response) => {
    const { id: accountId } = await signedIn(request);
    if (!settings().KUVID_PUBLISHING)
      throw new ApiError(
        403,
        'closed',
        'This site’s host has closed publishing. A link to a level still works.',
      );
    await receive(request, { kind: 'run', accountId }, async (body, runJob) =>
      response.status(201).json({ code: await publishLevel(accountId, body, runJob) }),
    );
  })
  .get('/api/levels/:code', async (request, response) => {
    const { bytes, ...level } = await findLevel(request.params.code, (await visitor(request))?.id);
    await sendLarge(response, bytes, async () =>
      response.send(withJson(level, 'recording', await recordingOfChallenge(level.code))),
    );
  })
  .delete('/api/levels/:code', async (request, response) => {
    const { id: accountId } = await signedIn(request);
    await removeOwnChallenge((await findLevel(request.params.code)).code, { accountId });
    response.json({});
  })
  .put('/api/levels/:code/like', like(true))
  .delete('/api/levels/:code/like', like(false))
  .get('/level/:code/card', picture('card'))
  .get('/level/:code/picture', picture('picture'));
