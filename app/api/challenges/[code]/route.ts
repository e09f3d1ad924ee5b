import * as z from 'zod';
import { challengeKey } from '@/lib/formats/challenges';
import { signedIn, visitor } from '@/lib/server/accounts/session';
import { claimChallenge, removeOwnChallenge } from '@/lib/server/challenges/own';
import { readJson } from '@/lib/server/http/body';
import { noSuchChallenge, openChallenge, recordingOfChallenge } from '@/lib/server/challenges/read';
import { jsonText, route, withRecording } from '@/lib/server/http/route';

export const GET = route(async (_, { code }: { code: string }) => {
  const challenge = await openChallenge(code);
  if (!challenge) throw noSuchChallenge();
  const answer = { ...challenge, board: undefined, recording: await recordingOfChallenge(challenge.code) };
  return jsonText(withRecording(answer));
});

export const PATCH = route(async (request, { code }: { code: string }) => {
  const account = await signedIn(request);
  const { key } = await readJson(request, z.object({ key: challengeKey }));
  await claimChallenge(code, account.id, key);
  return {};
});

export const DELETE = route(async (request, { code }: { code: string }) => {
  const key = request.headers.get('kuvid-token')?.toLowerCase();
  await removeOwnChallenge(code, { accountId: (await visitor(request))?.id, key });
  return {};
});
