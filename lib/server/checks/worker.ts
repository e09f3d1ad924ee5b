import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { RecordingError } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import { type Jobs, jobs, type Outcome } from './jobs';

// Only Linux keeps a priority for each thread. Elsewhere this would slow the whole server.
if (process.env.KUVID_PATIENT_WORKER && process.platform === 'linux')
  setPriority(constants.priority.PRIORITY_LOW);

function work(job: keyof Jobs, input: never): Outcome {
  try {
    return { result: jobs[job](input) };
  } catch (error) {
    if (error instanceof RecordingError) return { refusal: [422, 'bad_recording', error.message] };
    if (error instanceof ApiError) return { refusal: [error.status, error.code, error.message] };
    throw error;
  }
}

parentPort?.on('message', ([job, input]: [keyof Jobs, never]) => parentPort?.postMessage(work(job, input)));
