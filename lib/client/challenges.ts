import { type MadeChallenge } from '@/lib/formats/challenges';
import { TOKEN_HEADER } from '@/lib/formats/api';
import { api, hasStatus } from './api';
import {
  challengesMadeHere,
  changeChallenge,
  forgetChallenge,
  keyForChallenge,
  seenReplies,
} from './storage/challenges';
import { database } from './storage/database';
import { keepNickname } from './storage/owner';
import { GUEST, type StoredChallenge } from './storage/schema';

/** The costliest runs take this long to check on a busy server. */
export const CHECK_MS = 3 * 60_000;
const MOST_LISTED = 200;

interface ChallengeRequest {
  recording: object;
  /** The code of the challenge that it replies to. */
  answers?: string;
  /** A guest's nickname. */
  name?: string;
}

async function send(body: ChallengeRequest & { key: string }): Promise<string> {
  return (await api<{ code: string }>('POST', '/challenges', { body, timeoutMs: CHECK_MS })).code;
}

/** Gives its code. `run` is the id of the recording's run. */
export async function makeChallenge(run: string, request: ChallengeRequest): Promise<string> {
  const key = await keyForChallenge(run, request.answers, request.name);
  const code = await send({ ...request, key });
  await changeChallenge(key, { code });
  if (request.name) await keepNickname(request.name);
  return code;
}

export interface OwnChallenge extends MadeChallenge {
  /** Replies by others since it was last opened here. */
  unseen: number;
  /** If it was made here. */
  key?: string;
}

/** Those with new replies come first. */
export async function listChallenges(isSignedIn: boolean): Promise<OwnChallenge[]> {
  const [made, seen] = await Promise.all([challengesMadeHere(), seenReplies()]);
  const codes = made.flatMap(({ code, isGuests }) => (code && isGuests ? code : [])).slice(0, MOST_LISTED);
  if (!isSignedIn && codes.length === 0) return [];
  const { challenges } = await api<{ challenges: MadeChallenge[] }>(
    'GET',
    `/challenges?codes=${codes.join()}`,
  );
  return challenges
    .map((each) => ({
      ...each,
      unseen: Math.max(0, each.repliesByOthers - (seen[each.code] ?? 0)),
      key: made.find(({ code }) => code === each.code)?.request?.key,
    }))
    .sort((a, b) => Number(b.unseen > 0) - Number(a.unseen > 0));
}

export async function removeChallenge({ code, key = '' }: OwnChallenge): Promise<void> {
  await api('DELETE', `/challenges/${code}`, { headers: { [TOKEN_HEADER]: key } }).catch((error: unknown) => {
    if (!hasStatus(error, 404)) throw error;
  });
  await forgetChallenge(code);
}

async function resend({ id, owner, request, resendUntil = 0 }: StoredChallenge): Promise<void> {
  const recording = request && (await (await database()).get('recordings', request.run));
  try {
    if (recording)
      await send({
        recording,
        key: request.key,
        answers: request.answers,
        name: owner ? undefined : request.name,
      });
  } catch (error) {
    if (!hasStatus(error, 400, 403, 404, 413, 422, 429)) throw error;
    // What it replies to may yet come back from another device.
    if (Date.now() < resendUntil) return;
  }
  await changeChallenge(id, { resendUntil: undefined });
}

async function claim({ id, owner, code }: StoredChallenge): Promise<void> {
  try {
    await api('PATCH', `/challenges/${code}`, { as: owner, body: { key: id } });
  } catch (error) {
    // A full account may have room later.
    if (hasStatus(error, 413)) return;
    if (!hasStatus(error, 403, 404)) throw error;
  }
  await changeChallenge(id, { isGuests: false });
}

/** Sends back what a restore has lost, and takes what was made as a guest into the account. */
export async function pushChallenges(): Promise<void> {
  for (const each of (await challengesMadeHere()).toReversed()) {
    if (!each.code || !each.request) continue;
    if (each.resendUntil) await resend(each);
    if (each.isGuests && each.owner !== GUEST) await claim(each);
  }
}
