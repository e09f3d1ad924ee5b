import { readCode } from '@/lib/server/accounts/passwords';
import { route } from '@/lib/server/http/route';
import { streamDuel } from '@/lib/server/rooms/duel-stream';

export const GET = route((request, { code }: { code: string }) => streamDuel(request, readCode(code)));
