import { ApiError, type RunReceipt, type RunSummary } from '@/lib/formats/api';
import type { RunJob } from '../replay/pools';
import type { ReadRun } from '../replay/run';
import { sealOf } from '../database/secrets';
import { addRun, findRun, recordingOfRun } from './store';

function objectionTo({ summary }: ReadRun, stored: RunSummary): string | undefined {
  if (summary.ticks > stored.ticks) return 'This save goes on after its game has ended.';
  if (summary.ticks < stored.ticks) return 'This game is not finished, so it has no final score.';
  if (summary.score !== stored.score)
    return `This save claims a score of ${summary.score}, but it plays out to ${stored.score}.`;
}

/** Checks an uploaded run, and stores it. */
export async function uploadRun(accountId: string, body: string, runJob: RunJob): Promise<RunReceipt> {
  const run = await runJob('readRun', body);
  const { id, score } = run.summary;
  // An id stands for rules, seed and commands, so a run that is stored needs no second replay.
  const stored = await findRun(id);
  const isRefereed = run.sealed && run.sealed.seal === (await sealOf(run.sealed.claim));
  const objection = stored && !isRefereed && objectionTo(run, stored);
  if (objection) throw new ApiError(422, 'bad_recording', objection);
  const { ranked, isWon } =
    stored ?? (isRefereed ? { ranked: false, isWon: undefined } : await runJob('replayRun', run.recording));
  // A race's id leaves out what its second field claims, so a copy takes the recording that was checked.
  const recording = stored?.race && !isRefereed ? await recordingOfRun(id) : run.recording;
  const { isCopy } = await addRun(accountId, {
    ...run,
    recording,
    summary: { ...run.summary, ranked, isWon },
  });
  return { id, score, ...(isCopy && { isCopy }) };
}
