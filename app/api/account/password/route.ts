import { NextResponse } from 'next/server';
import * as z from 'zod';
import { newPassword, typedPassword } from '@/lib/formats/accounts';
import { changePassword, repeatChange } from '@/lib/server/accounts/new-password';
import { renewSignIn, signedIn, signedOut, signedOutByNewPassword } from '@/lib/server/accounts/session';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { clientAddress } from '@/lib/server/addresses';

const body = z.object({ current: typedPassword, password: newPassword });

export const PUT = route(async (request) => {
  const ended = await signedOutByNewPassword(request);
  const account = ended ?? (await signedIn(request));
  const { current, password } = await readJson(request, body);
  const address = clientAddress(request.headers);
  const changed = await (ended
    ? repeatChange(account, password, address)
    : changePassword(account, current, password, address));
  if (!changed) throw signedOut();
  const response = NextResponse.json({ recoveryCode: changed.recoveryCode });
  await renewSignIn(request, response, changed.account);
  return response;
});
