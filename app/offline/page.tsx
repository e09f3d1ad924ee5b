'use client';

import type { ReactElement } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';

export default function Offline(): ReactElement {
  return (
    <DeadEnd title="You are offline" canRetry>
      This page needs the server. The games and your saves work without it, and your runs go up later.
    </DeadEnd>
  );
}
