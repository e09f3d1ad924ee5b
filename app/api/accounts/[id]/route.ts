import * as z from 'zod';
import { wasDeleted } from '@/lib/server/accounts/accounts';
import { parse } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';

const accountId = z.guid({ error: 'An account’s id is a UUID.' }).toLowerCase();

export const GET = route(async (_, { id }: { id: string }) => ({
  isDeleted: await wasDeleted(parse(accountId, id)),
}));
