import type { Recording } from '@/game/engine/recording';
import { ApiError, type Replay } from '@/lib/formats/api';
import { type Challenge, codeInReplayId } from '@/lib/formats/challenges';
import type { Level } from '@/lib/formats/levels';
import { api } from './api';
import { GUEST } from './storage/schema';
import { storedAccount } from './storage/owner';
import { findRun } from './storage/runs';

export interface FoundReplay extends Replay {
  /** Whether the server has it, so that its link works for others. */
  isPublic: boolean;
  /** Whether it is the player's, and was played on this device. */
  isOwn?: boolean;
}

async function fetchSolution(name: string): Promise<Recording> {
  const response = await fetch(`/solutions/${name}.json`).catch(() => {
    throw new ApiError(0, 'offline', 'A bot’s replay needs the network.');
  });
  if (!response.ok) throw new Error('No bot has such a run.');
  return (await response.json()) as Recording;
}

/** A run of the player's or anyone's, a challenge, a level's author's, or a bot's solution. */
export async function findReplay(id: string): Promise<FoundReplay> {
  const [solution, code, levelCode] = (['solution', 'challenge', 'level'] as const).map((kind) =>
    encodeURIComponent(codeInReplayId(kind, id) ?? ''),
  );
  const shared = { id, ranked: true, finishedAt: 0, isPublic: true };
  if (solution) {
    const recording = await fetchSolution(solution);
    return { ...recording, ...shared, recording, player: 'A bot' };
  }
  if (code) {
    const challenge = await api<Challenge & { recording: object }>('GET', `/challenges/${code}`);
    return { ...challenge, ...shared, player: challenge.name };
  }
  if (levelCode) {
    const level = await api<Level & { recording: object }>('GET', `/levels/${levelCode}`);
    return { ...level, ...shared, player: level.author };
  }
  const own = await findRun(id).catch(() => undefined);
  if (!own?.recording)
    return { ...(await api<Replay>('GET', `/runs/${encodeURIComponent(id)}`)), isPublic: true };
  const isPublic = own.owner !== GUEST && !own.pending && !own.refusal;
  return {
    ...own,
    recording: own.recording,
    player: (await storedAccount())?.name ?? 'Guest',
    isPublic,
    isOwn: true,
  };
}
