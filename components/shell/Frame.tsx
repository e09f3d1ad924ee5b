'use client';

import { MotionConfig } from 'framer-motion';
import type { ReactElement, ReactNode } from 'react';
import { Notices } from '@/components/ui/Notices';

/** What surrounds every page. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  return (
    <MotionConfig reducedMotion="user">
      {children}
      <Notices />
    </MotionConfig>
  );
}
