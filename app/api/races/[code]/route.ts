import { readCode } from '@/lib/server/accounts/passwords';
import { route } from '@/lib/server/http/route';
import { readDuel } from '@/lib/server/rooms/duel-routes';

export const GET = route((_, { code }: { code: string }) => readDuel(readCode(code)));
