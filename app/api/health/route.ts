import { checkHealth } from '@/lib/server/database/health';
import { route } from '@/lib/server/http/route';

export const GET = route(async () => {
  await checkHealth();
  return { status: 'ok' };
});
