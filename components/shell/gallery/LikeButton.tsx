import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import { accountAtom } from '@/lib/client/account';
import { api } from '@/lib/client/api';
import { warn } from '@/lib/client/notices';
import type { Level } from '@/lib/formats/levels';
import { SignInLink } from '../account/SignInLink';
import { STORED } from '../Queries';

/** A level as it now stands for this player. Storage changes when a run has gone up, which may change that. */
export function useLevel(code: string | undefined): UseQueryResult<Level> {
  const account = useAtomValue(accountAtom);
  return useQuery({
    queryKey: [STORED, 'level', code, account?.id],
    queryFn: () => api<Level>('GET', `/levels/${code}`),
    enabled: code !== undefined,
  });
}

export function LikeButton({ code }: { code: string }): ReactElement {
  const account = useAtomValue(accountAtom);
  const { data, refetch } = useLevel(code);
  const likes = data?.you?.likes ?? false;
  const { mutate, isPending } = useMutation({
    mutationFn: () => api(likes ? 'DELETE' : 'PUT', `/levels/${code}/like`).then(() => refetch()),
    networkMode: 'always',
    onError: warn,
  });
  if (!account)
    return (
      <SignInLink className="button">
        <Heart /> Sign in to like
      </SignInLink>
    );
  return (
    <button
      className="button"
      aria-pressed={likes}
      onClick={({ detail }) => detail < 2 && !isPending && mutate()}
    >
      <Heart className={likes ? 'fill-current text-[#ff8ad8]' : ''} /> Like
    </button>
  );
}
