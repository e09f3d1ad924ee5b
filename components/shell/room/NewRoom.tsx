'use client';

import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactElement, useEffect, useId } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import { makeRoom } from '@/lib/client/rooms/make-room';

export function NewRoom(): ReactElement {
  const router = useRouter();
  const { data: path, error } = useQuery({ queryKey: ['new room', useId()], queryFn: () => makeRoom() });
  useEffect(() => void (path && router.replace(path)), [path, router]);
  if (!error) return <Loading />;
  return (
    <DeadEnd title="No room was made" canRetry>
      {error.message}
    </DeadEnd>
  );
}
