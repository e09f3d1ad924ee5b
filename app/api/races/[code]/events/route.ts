import { readCode } from '@/lib/server/accounts/passwords';
import { route } from '@/lib/server/http/route';
import { streamRoom } from '@/lib/server/races/news';

export const GET = route((_, { code }: { code: string }) => streamRoom(readCode(code)));
