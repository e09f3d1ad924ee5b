import * as z from 'zod';
import { newPassword, playerName } from '@/lib/formats/accounts';
import { checkRecoveryCode, setPassword } from '@/lib/server/accounts/accounts';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { clientAddress } from '@/lib/server/settings';

const body = z.object({ name: playerName, recoveryCode: z.string(), password: newPassword });

export const POST = route(async (request) => {
  const { name, recoveryCode, password } = await readJson(request, body);
  const account = await checkRecoveryCode(name, recoveryCode, clientAddress(request.headers));
  return { recoveryCode: (await setPassword(account, password)).recoveryCode };
});
