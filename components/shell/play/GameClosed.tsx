import type { ReactElement } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';
import type { Closing } from '@/lib/client/save-keeper';
import { SignInLink } from '../account/SignInLink';

/** In place of a game whose player is no longer signed in. */
export function GameClosed({ name, reason }: Closing): ReactElement {
  const account = name ? `“${name}”` : 'Its player';
  if (reason === 'deleted')
    return (
      <DeadEnd title="This game is closed">{`The account ${account} was deleted, and its games with it.`}</DeadEnd>
    );
  const why = {
    ended: 'was signed out here, perhaps by a change of password',
    lost: 'is no longer an account on this site, and can be created again',
    'signed out': 'signed out in another tab',
  }[reason];
  return (
    <DeadEnd title="This game is closed" actions={<SignInLink className="button">Sign in</SignInLink>}>
      {`${account} ${why}. The game is kept on this device, and goes on when they sign in again.`}
    </DeadEnd>
  );
}
