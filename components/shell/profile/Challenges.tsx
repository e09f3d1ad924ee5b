import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Form } from '@/components/ui/Form';
import type { GameDefinition } from '@/game/engine/definition';
import { listChallenges, type OwnChallenge, removeChallenge } from '@/lib/client/challenges';
import { messageOf } from '@/lib/client/notices';
import { STORED } from '../Queries';

/** The player's challenges, with those that have new replies first. */
export function Challenges({
  games,
  accountId,
}: {
  games: GameDefinition[];
  accountId?: string;
}): ReactElement | null {
  const { data, error } = useQuery({
    queryKey: [STORED, 'challenges', accountId],
    queryFn: () => listChallenges(Boolean(accountId)),
  });
  const [removing, setRemoving] = useState<OwnChallenge>();
  const titleOf = ({ game: id, score }: OwnChallenge): string => {
    const game = games.find((each) => each.id === id);
    return `${game?.title} · ${game?.formatScore(score)}`;
  };

  if (error) return <p className="empty">{messageOf(error)}</p>;
  if (!data) return null;
  if (data.length === 0)
    return <p className="empty">Finish a game and challenge a friend. Their replies show here.</p>;
  return (
    <>
      <ul className="-m-1 grid max-h-52 gap-1.5 overflow-y-auto p-1">
        {data.map((challenge) => {
          const { code, replies, unseen, isOwn, key } = challenge;
          const count = unseen || replies;
          return (
            <li key={code} className="flex gap-1">
              <Link
                href={`/challenge/${code}`}
                prefetch={false}
                className="option flex-1 flex-row justify-between gap-3 px-3"
              >
                {titleOf(challenge)}{' '}
                <span
                  className={unseen > 0 ? 'rounded-full bg-warning px-2 text-night' : 'font-normal text-dim'}
                >{`${count} ${unseen > 0 ? 'new ' : ''}${count === 1 ? 'reply' : 'replies'}`}</span>
              </Link>
              {(isOwn || key) && (
                <button
                  aria-label={`Remove the challenge ${titleOf(challenge)}`}
                  className="button button-quiet px-0"
                  onClick={() => setRemoving(challenge)}
                >
                  <Trash2 />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {removing && (
        <Dialog title="Remove challenge" onClose={() => setRemoving(undefined)}>
          <Form
            isDangerous
            submit="Remove it"
            onSubmit={() => removeChallenge(removing).then(() => setRemoving(undefined))}
          >
            <p className="text-sm text-dim">{`The link to ${titleOf(removing)} will stop working. Your run and your friends’ replies stay.`}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
