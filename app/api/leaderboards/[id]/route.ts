import { findGame } from '@/game/registry';
import { ApiError } from '@/lib/formats/api';
import { checkQuery, readKeys } from '@/lib/formats/config-link';
import { visitor } from '@/lib/server/accounts/session';
import { readCount } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { readBoard } from '@/lib/server/leaderboards/read';

export const GET = route(async (request, { id }: { id: string }) => {
  const game = findGame(id.toLowerCase());
  if (!game) throw new ApiError(404, 'not_found', 'This site has no such game.');
  const { errors, ...terms } = checkQuery(game, readKeys(game, request.nextUrl.search));
  const [error] = Object.values(errors);
  if (error) throw new ApiError(400, 'invalid', error);
  return readBoard(game, terms, readCount(request, 'page', 1, 1), (await visitor(request))?.id);
});
