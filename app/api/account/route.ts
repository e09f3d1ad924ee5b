import * as z from 'zod';
import { playerName, typedPassword } from '@/lib/formats/accounts';
import {
  checkPassword,
  deleteAccount,
  describeAccount,
  renameAccount,
  wrongPassword,
} from '@/lib/server/accounts/accounts';
import { signedIn, visitor } from '@/lib/server/accounts/session';
import { lastRestore } from '@/lib/server/database/restores';
import { readJson } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { clientAddress } from '@/lib/server/addresses';

export const GET = route(async (request) => {
  const account = await visitor(request);
  return { account: account ? describeAccount(account) : null, restore: await lastRestore() };
});

export const PATCH = route(async (request) => {
  const account = await signedIn(request);
  const { name } = await readJson(request, z.object({ name: playerName }));
  return { account: await renameAccount(account, name) };
});

export const DELETE = route(async (request) => {
  const account = await signedIn(request);
  if (account.password !== null) {
    const { password } = await readJson(request, z.object({ password: typedPassword }));
    await checkPassword(account.name, password, clientAddress(request.headers), wrongPassword);
  }
  await deleteAccount(account);
  return { account: null };
});
