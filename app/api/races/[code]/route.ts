import { readCode } from '@/lib/server/accounts/passwords';
import { route } from '@/lib/server/http/route';
import { newsOf } from '@/lib/server/races/news';
import { readRoom } from '@/lib/server/races/store';

export const GET = route(async (_, { code }: { code: string }) =>
  newsOf(readCode(code), await readRoom(readCode(code))),
);
