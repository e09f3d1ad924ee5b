import type { Restore } from '@/lib/formats/api';
import { challengesMadeHere, changeChallenge } from '../storage/challenges';
import { KINDS } from '../storage/collections';
import { transact } from '../storage/database';
import { changeOwner, readOwner } from '../storage/owner';
import { GUEST } from '../storage/schema';
import { markLostDocuments } from './documents';

const DAY_MS = 86_400_000;

/** Once for each restore, marks all that the backup may lack, so that sync sends it again. */
export async function followRestore(owner: string, { at, backupAt }: Restore): Promise<void> {
  // With storage blocked there is nothing to send.
  const known = await readOwner(owner).catch(() => undefined);
  if (!known || known.restoredAt === at) return;
  if (owner !== GUEST) for (const kind of KINDS) await markLostDocuments(kind, owner);
  for (const { id, request, isGuests } of await challengesMadeHere()) {
    // This device's clock may be wrong by hours.
    const isLate = request && request.madeAt > backupAt - DAY_MS;
    // The backup may be from before a guest's challenge joined the account.
    await changeChallenge(id, {
      isGuests: isGuests || request?.name !== undefined,
      resendUntil: isLate ? at + DAY_MS : undefined,
    });
  }
  await transact((change) => changeOwner(change, owner, { restoredAt: at, runCursor: 0 }));
}
