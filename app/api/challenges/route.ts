import { ApiError } from '@/lib/formats/api';
import { GUEST_CHALLENGE_KB } from '@/lib/formats/challenges';
import { visitor } from '@/lib/server/accounts/session';
import { makeChallenge } from '@/lib/server/challenges/make';
import { listChallenges } from '@/lib/server/challenges/read';
import { readText, RECORDING_KB } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { clientAddress } from '@/lib/server/addresses';
import { settings } from '@/lib/server/settings';

export const GET = route(async (request) => {
  const codes = request.nextUrl.searchParams.get('codes')?.split(',') ?? [];
  const account = await visitor(request);
  const isClosed = !account && !settings().KUVID_GUEST_CHALLENGES;
  return { challenges: await listChallenges(account?.id, codes), ...(isClosed && { isClosed }) };
});

export const POST = route(async (request) => {
  const account = await visitor(request);
  if (!account && !settings().KUVID_GUEST_CHALLENGES)
    throw new ApiError(403, 'closed', 'On this site, only players who are signed in can share a run.');
  const body = await readText(request, account ? RECORDING_KB : GUEST_CHALLENGE_KB);
  const maker = account ? { accountId: account.id } : { address: clientAddress(request.headers) };
  return Response.json({ code: await makeChallenge(body, maker, request.signal) }, { status: 201 });
});
