import * as z from 'zod';
import { playerName } from '@/lib/formats/accounts';
import { visitor } from '@/lib/server/accounts/session';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { addReport } from '@/lib/server/moderation/reports';
import { clientAddress } from '@/lib/server/addresses';

const body = z.union([z.object({ player: playerName }), z.object({ challenge: z.string() })], {
  error: 'A report names a “player” or a “challenge”.',
});

export const POST = route(async (request) => {
  await addReport(
    await readJson(request, body),
    clientAddress(request.headers),
    (await visitor(request))?.id,
  );
  return Response.json({}, { status: 201 });
});
