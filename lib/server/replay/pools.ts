import { constants } from 'node:os';
import type { Job, ResultOf } from './worker';
import { Pool } from './pool';

const { PRIORITY_NORMAL, PRIORITY_LOW } = constants.priority;
/** Passing commands on comes before replaying them, which still gets a quarter of a core that the two share. */
const PRIORITY_ROOMS = 5;

/** Each keeps its work from delaying the others'. A pool's thread starts with its first job, or with `start`. */
export const pools = {
  save: new Pool({ priority: PRIORITY_NORMAL, ahead: 4 }),
  run: new Pool({ priority: PRIORITY_LOW, ahead: 2, idleMs: 60_000 }),
  guestRun: new Pool({ priority: PRIORITY_LOW, ahead: 2, idleMs: 3000 }),
  /** Any recording over 1 MB, since parsing cannot be cut into slices. */
  large: new Pool({ priority: PRIORITY_LOW, ahead: 1, idleMs: 3000 }),
  room: new Pool({ priority: PRIORITY_ROOMS, ahead: 2 }),
  picture: new Pool({ priority: PRIORITY_LOW, ahead: 1, idleMs: 3000 }),
};

export type UploadKind = 'save' | 'run' | 'guestRun';

export const poolNameFor = (kind: UploadKind, bytes: number): UploadKind | 'large' =>
  bytes > 1024 * 1024 ? 'large' : kind;

/** Runs a job for one sender, in the pool that suits it. */
export type RunJob = <Name extends Job>(job: Name, input: string) => Promise<ResultOf<Name>>;
