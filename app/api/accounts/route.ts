import * as z from 'zod';
import { newPassword, playerName } from '@/lib/formats/accounts';
import { signUp } from '@/lib/server/accounts/accounts';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { clientAddress } from '@/lib/server/addresses';

export const POST = route(async (request) => {
  const { name, password } = await readJson(request, z.object({ name: playerName, password: newPassword }));
  return Response.json(await signUp(name, password, clientAddress(request.headers)), { status: 201 });
});
