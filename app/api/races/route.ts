import { route } from '@/lib/server/http/route';
import { openRoom } from '@/lib/server/races/seats';

export const POST = route(async (request) =>
  Response.json({ code: await openRoom(request) }, { status: 201 }),
);
