import { noSuchChallenge, openChallenge, recordingOfChallenge } from '@/lib/server/challenges/read';
import { jsonText, route, withRecording } from '@/lib/server/http/route';

export const GET = route(async (_, { code }: { code: string }) => {
  const challenge = await openChallenge(code);
  if (!challenge) throw noSuchChallenge();
  const answer = { ...challenge, board: undefined, recording: await recordingOfChallenge(challenge.code) };
  return jsonText(withRecording(answer));
});
