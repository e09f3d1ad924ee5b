import { readCode } from '@/lib/server/accounts/passwords';
import { route } from '@/lib/server/http/route';
import { getReady, joinDuel, leaveDuel } from '@/lib/server/rooms/duel-routes';

export const POST = route((request, { code }: { code: string }) => joinDuel(request, readCode(code)));
export const PATCH = route((request, { code }: { code: string }) => getReady(request, readCode(code)));
export const DELETE = route((request, { code }: { code: string }) => leaveDuel(request, readCode(code)));
