import { Readable } from 'node:stream';
import { exportAccount } from '@/lib/server/accounts/export';
import { signedIn } from '@/lib/server/accounts/session';
import { route } from '@/lib/server/http/route';

export const GET = route(async (request) => {
  const bytes = Readable.from(exportAccount(await signedIn(request)), { objectMode: false });
  return new Response(Readable.toWeb(bytes) as ReadableStream, {
    headers: {
      'Content-Type': 'application/json',
      'Content-Disposition': 'attachment; filename="kuvid-data.json"',
    },
  });
});
