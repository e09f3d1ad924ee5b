import type { Job, ResultOf } from './worker';
import { Pool } from './pool';

/** Each keeps its work from delaying the others'. A pool's thread starts with its first job, or with `start`. */
export const pools = {
  save: new Pool({ isLowPriority: false, ahead: 4 }),
  run: new Pool({ isLowPriority: true, ahead: 2, idleMs: 60_000 }),
  guestRun: new Pool({ isLowPriority: true, ahead: 2, idleMs: 3000 }),
  /** Any recording over 1 MB, since parsing cannot be cut into slices. */
  large: new Pool({ isLowPriority: true, ahead: 1, idleMs: 3000 }),
  room: new Pool({ isLowPriority: false, ahead: 2 }),
  picture: new Pool({ isLowPriority: true, ahead: 1, idleMs: 3000 }),
};

export type UploadKind = 'save' | 'run' | 'guestRun';

export const poolNameFor = (kind: UploadKind, bytes: number): UploadKind | 'large' =>
  bytes > 1024 * 1024 ? 'large' : kind;

/** Runs a job for one sender, in the pool that suits it. */
export type RunJob = <Name extends Job>(job: Name, input: string) => Promise<ResultOf<Name>>;
