'use client';

import type { ReactElement, ReactNode } from 'react';
import { catalogue } from '@/components/games/registry';
import { CatalogueContext } from '@/components/shell/catalogue';
import { Frame } from '@/components/shell/Frame';

/** The shell, with the games plugged in. */
export function Site({ children }: { children: ReactNode }): ReactElement {
  return (
    <CatalogueContext value={catalogue}>
      <Frame>{children}</Frame>
    </CatalogueContext>
  );
}
