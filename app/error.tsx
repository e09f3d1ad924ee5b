'use client';

import type { ReactElement } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';

export default function ErrorPage(): ReactElement {
  return (
    <DeadEnd title="That did not load" canRetry>
      Check your connection and try again. Your saved games are safe.
    </DeadEnd>
  );
}
