import { createHmac } from 'node:crypto';
import { fieldsOf, type Recording } from '@/game/engine/recording';
import { storedSecret } from '../accounts/secrets';

/** What a seal vouches for: who came where, with what. */
export function claimOf(recording: Recording): string {
  const { game, rulesVersion, seed, ranking, seat, seatScore } = recording;
  const fields = fieldsOf(recording).map(({ ticks, score, commands }) => [ticks, score, commands.length]);
  const claim = [game, rulesVersion, seed, fields, ranking?.places, ranking?.reason, seat];
  return JSON.stringify(seatScore === undefined ? claim : [...claim, seatScore]);
}

/** A forfeit does not show in a round's logs. With this on it, a guest can still take the round into an account. */
export async function sealOf(claim: string): Promise<string> {
  return createHmac('sha256', await storedSecret('seal'))
    .update(claim)
    .digest('base64url');
}
