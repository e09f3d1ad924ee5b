import { route } from '@/lib/server/http/route';
import { openDuel } from '@/lib/server/rooms/duel-routes';

export const POST = route(async (request) =>
  Response.json({ code: await openDuel(request) }, { status: 201 }),
);
