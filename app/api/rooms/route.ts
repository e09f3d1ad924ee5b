import * as z from 'zod';
import { choiceSchema } from '@/lib/formats/rooms';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { openRoom } from '@/lib/server/rooms/open';
import { newRoom } from '@/lib/server/rooms/room';
import { checkChoice, usualTerms } from '@/lib/server/rooms/terms';

export const POST = route(async (request) => {
  const { choice } = await readJson(request, z.object({ choice: choiceSchema.optional() }));
  const terms = choice ? checkChoice(choice) : usualTerms('outbreak');
  return Response.json({ code: await openRoom(request, newRoom(terms)) }, { status: 201 });
});
