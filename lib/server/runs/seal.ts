import { createHmac } from 'node:crypto';

import { storedSecret } from '../database/secrets';

/** A forfeit does not show in a round's logs. With this on it, a guest can still take the round into an account. */
export async function sealOf(claim: string): Promise<string> {
  return createHmac('sha256', await storedSecret('seal'))
    .update(claim)
    .digest('base64url');
}
