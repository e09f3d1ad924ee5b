import { readCode } from '@/lib/server/accounts/passwords';
import { readCount } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { sendBatch } from '@/lib/server/rooms/duel-routes';

export const POST = route((request, { code }: { code: string }) =>
  sendBatch(request, readCode(code), readCount(request, 'round', 1)),
);
