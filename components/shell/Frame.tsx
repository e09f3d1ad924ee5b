'use client';

import { MotionConfig } from 'framer-motion';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Notices } from '@/components/ui/Notices';
import { startSync } from '@/lib/client/sync/sync';

/** What surrounds every page. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  useEffect(() => startSync(), []);
  return (
    <MotionConfig reducedMotion="user">
      {children}
      <Notices />
    </MotionConfig>
  );
}
