import { signedIn } from '@/lib/server/accounts/session';
import { route } from '@/lib/server/http/route';
import { listSaves } from '@/lib/server/saves';

export const GET = route(async (request) => listSaves((await signedIn(request)).id));
