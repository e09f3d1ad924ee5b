import * as z from 'zod';
import { choiceSchema } from '@/lib/formats/rooms';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { openRoom } from '@/lib/server/rooms/open';
import { newRoom } from '@/lib/server/rooms/room';
import { checkChoice } from '@/lib/server/rooms/terms';

const SHORT_OUTBREAK = { game: 'outbreak', config: { acts: 1 } };

export const POST = route(async (request) => {
  const { choice } = await readJson(request, z.object({ choice: choiceSchema.prefault(SHORT_OUTBREAK) }));
  return Response.json({ code: await openRoom(request, newRoom(checkChoice(choice), false)) }, { status: 201 });
});
