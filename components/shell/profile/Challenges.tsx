import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactElement } from 'react';
import type { GameDefinition } from '@/game/engine/definition';
import { api } from '@/lib/client/api';
import { messageOf } from '@/lib/client/notices';
import { challengeNotes } from '@/lib/client/storage/challenges';
import type { MadeChallenge } from '@/lib/formats/challenges';

async function listMade(isSignedIn: boolean): Promise<(MadeChallenge & { unseen: number })[]> {
  const { codes, seen } = await challengeNotes();
  if (!isSignedIn && codes.length === 0) return [];
  const { challenges } = await api<{ challenges: MadeChallenge[] }>(
    'GET',
    `/challenges?codes=${codes.join()}`,
  );
  return challenges
    .map((each) => ({ ...each, unseen: Math.max(0, each.replies - (seen[each.code] ?? 0)) }))
    .sort((a, b) => Number(b.unseen > 0) - Number(a.unseen > 0));
}

/** The player's challenges, with those that have new replies first. */
export function Challenges({
  games,
  accountId,
}: {
  games: GameDefinition[];
  accountId?: string;
}): ReactElement | null {
  const { data, error } = useQuery({
    queryKey: ['challenges', accountId],
    queryFn: () => listMade(Boolean(accountId)),
  });
  if (error) return <p className="empty">{messageOf(error)}</p>;
  if (!data) return null;
  if (data.length === 0)
    return <p className="empty">Finish a game and challenge a friend. Their replies show here.</p>;
  return (
    <ul className="-m-1 grid max-h-52 gap-1.5 overflow-y-auto p-1 sm:grid-cols-2">
      {data.map(({ code, game: id, score, replies, unseen }) => {
        const game = games.find((each) => each.id === id);
        const count = unseen || replies;
        return (
          <li key={code} className="grid">
            <Link
              href={`/challenge/${code}`}
              prefetch={false}
              className="option flex-row justify-between gap-3 px-3"
            >
              {`${game?.title} · ${game?.formatScore(score)}`}{' '}
              <span
                className={unseen > 0 ? 'rounded-full bg-warning px-2 text-night' : 'font-normal text-dim'}
              >{`${count} ${unseen > 0 ? 'new ' : ''}${count === 1 ? 'reply' : 'replies'}`}</span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
