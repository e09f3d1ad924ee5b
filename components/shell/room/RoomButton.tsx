import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';
import { warn } from '@/lib/client/notices';
import { choiceOf, makeRoom } from '@/lib/client/rooms/make-room';
import type { Terms } from '@/lib/formats/config-link';
import { useView } from '../view';

/** Makes a room with these rules, and goes there. */
export function RoomButton({ terms, children }: { terms: Terms; children: ReactNode }): ReactElement {
  const { game } = useView();
  const router = useRouter();
  const { mutate, isPending, isSuccess } = useMutation({
    mutationFn: () => makeRoom(choiceOf(game, terms)),
    networkMode: 'always',
    onSuccess: (path) => router.push(path),
    onError: warn,
  });
  return (
    <button className="button" aria-busy={isPending} onClick={() => isPending || isSuccess || mutate()}>
      {children}
    </button>
  );
}
