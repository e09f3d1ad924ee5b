import * as z from 'zod';
import { findAccount, wasDeleted } from '@/lib/server/accounts/accounts';
import { parse } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';

const accountId = z.guid({ error: 'An account’s id is a UUID.' }).toLowerCase();

export const GET = route(async (_, params: { id: string }) => {
  const id = parse(accountId, params.id);
  const isDeleted = await wasDeleted(id);
  return isDeleted || (await findAccount('id', id)) ? { isDeleted } : { isDeleted, isUnknown: true };
});
