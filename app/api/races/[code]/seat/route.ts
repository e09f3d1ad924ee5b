import { readCode } from '@/lib/server/accounts/passwords';
import { route } from '@/lib/server/http/route';
import { getReady, joinRoom, leaveRoom } from '@/lib/server/races/seats';

export const POST = route((request, { code }: { code: string }) => joinRoom(request, readCode(code)));
export const PATCH = route((request, { code }: { code: string }) => getReady(request, readCode(code)));
export const DELETE = route((request, { code }: { code: string }) => leaveRoom(request, readCode(code)));
