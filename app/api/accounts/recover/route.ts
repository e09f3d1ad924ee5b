import * as z from 'zod';
import { newPassword, playerName } from '@/lib/formats/accounts';
import { resetPassword } from '@/lib/server/accounts/new-password';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { clientAddress } from '@/lib/server/addresses';

const body = z.object({ name: playerName, recoveryCode: z.string(), password: newPassword });

export const POST = route(async (request) => {
  const { name, recoveryCode, password } = await readJson(request, body);
  const changed = await resetPassword(name, recoveryCode, password, clientAddress(request.headers));
  return { recoveryCode: changed.recoveryCode };
});
