import { NextResponse } from 'next/server';
import * as z from 'zod';
import { newPassword, typedPassword } from '@/lib/formats/accounts';
import { checkPassword, setPassword } from '@/lib/server/accounts/accounts';
import { renewSignIn, signedIn } from '@/lib/server/accounts/session';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { clientAddress } from '@/lib/server/settings';

export const PUT = route(async (request) => {
  const { name } = await signedIn(request);
  const { current, password } = await readJson(
    request,
    z.object({ current: typedPassword, password: newPassword }),
  );
  const checked = await checkPassword(name, current, clientAddress(request.headers));
  const { account, recoveryCode } = await setPassword(checked, password);
  const response = NextResponse.json({ recoveryCode });
  await renewSignIn(request, response, account);
  return response;
});
