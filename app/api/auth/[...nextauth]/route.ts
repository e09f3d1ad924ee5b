import { answerAuth } from '@/lib/server/accounts/auth';
import { route } from '@/lib/server/http/route';

export const GET = route(answerAuth);
export const POST = GET;
