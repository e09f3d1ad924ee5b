import { database } from '@/lib/server/database/database';
import { route } from '@/lib/server/http/route';

export const GET = route(async () => {
  await (await database()).selectFrom('secrets').select('name').execute();
  return { status: 'ok' };
});
