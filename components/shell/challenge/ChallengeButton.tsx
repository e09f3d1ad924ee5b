import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { Dialog } from '@/components/ui/Dialog';
import { Form, TextField } from '@/components/ui/Form';
import { parseRecording } from '@/game/engine/recording';
import { accountAtom } from '@/lib/client/account';
import { api, hasStatus } from '@/lib/client/api';
import { makeChallenge } from '@/lib/client/challenges';
import { guestNickname } from '@/lib/client/storage/owner';
import { MAX_PLAYER_NAME } from '@/lib/formats/accounts';
import { GUEST_CHALLENGE_DAYS, REPLAY_PREFIX } from '@/lib/formats/challenges';
import { withQuery } from '@/lib/formats/config-link';
import { runId } from '@/lib/formats/runs';
import { SignInLink } from '../account/SignInLink';
import { useView } from '../view';

interface Props {
  recording(): object;
  /** The code of the challenge that this replies to. */
  answers?: string;
  /** With this, the link opens the run's replay, at that second. */
  replayFrom?: number;
  isMain?: boolean;
  children: string;
}

function explainOffline(error: unknown): never {
  if (!hasStatus(error, 0)) throw error;
  throw new Error('There is no network. The run is kept: share it later from its replay, in your profile.');
}

/** With no network, the form says so when it is sent. */
async function askAsGuest(): Promise<{ nickname?: string; isClosed?: boolean }> {
  const [nickname, site] = await Promise.all([
    guestNickname(),
    api<{ isClosed?: true }>('GET', '/challenges', { timeoutMs: 3000 }).catch(() => undefined),
  ]);
  return { nickname, isClosed: site?.isClosed };
}

function LinkMaker({ recording, answers, replayFrom }: Props): ReactElement | null {
  const { game } = useView();
  const account = useAtomValue(accountAtom);
  const guest = useQuery({ queryKey: ['guest’s challenge'], queryFn: askAsGuest, enabled: !account }).data;
  const [code, setCode] = useState<string>();
  const make = async (field: (name: string) => string): Promise<void> => {
    const name = account ? undefined : field('nickname');
    const run = parseRecording(game, recording());
    setCode(await makeChallenge(runId(game, run), { recording: run, name, answers }).catch(explainOffline));
  };

  if (code) {
    const path =
      replayFrom === undefined
        ? `/challenge/${code}`
        : withQuery(`/replay/${REPLAY_PREFIX.challenge}${code}`, replayFrom ? { t: String(replayFrom) } : {});
    return (
      <div className="grid gap-3">
        <input
          readOnly
          autoFocus
          type="text"
          aria-label="Link"
          className="text-input"
          value={location.origin + path}
          onFocus={(event) => event.target.select()}
        />
        <CopyLink
          isMain
          message={`${answers ? 'Your turn' : 'Can you beat my run'} in ${game.title}${answers ? '.' : '?'}`}
          path={path}
        >
          Share the link
        </CopyLink>
        <p className="text-sm text-dim">
          {answers && 'Your reply is on the first link’s list too. '}Replies to it show in your profile.
        </p>
      </div>
    );
  }
  if (!account && !guest) return null;
  if (!account && guest?.isClosed)
    return (
      <div className="grid gap-3">
        <p className="text-sm text-dim">
          On this site, only players who are signed in can share a run. This one is kept, and joins your
          account.
        </p>
        <SignInLink className="button button-primary">Sign in</SignInLink>
      </div>
    );
  return (
    <Form submit={answers ? 'Send the reply' : 'Make the link'} onSubmit={make}>
      <p className="text-sm text-dim">
        Anyone with the link can watch this run, and play the same game beside its ghost.
      </p>
      {!account && (
        <TextField
          autoFocus
          name="nickname"
          label="Nickname"
          defaultValue={guest?.nickname}
          maxLength={MAX_PLAYER_NAME}
          hint={`A guest’s link lasts for ${GUEST_CHALLENGE_DAYS} days after it was last opened.`}
        />
      )}
    </Form>
  );
}

/** Has the server check a finished run, and gives a short link to it. */
export function ChallengeButton(props: Props): ReactElement {
  const { isMain, replayFrom, children } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        data-first={isMain || undefined}
        className={isMain ? 'button button-primary' : 'button'}
        onClick={() => setOpen(true)}
      >
        <Send />
        <span className={replayFrom === undefined ? '' : 'compact:sr-only'}>{children}</span>
      </button>
      {isOpen && (
        <Dialog title={children} onClose={() => setOpen(false)}>
          <LinkMaker {...props} />
        </Dialog>
      )}
    </>
  );
}
