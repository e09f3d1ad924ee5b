import type { ReactElement } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import { BackEndContext } from './contexts';
import type { Paint } from './sprite-art';

/** A layer that a function paints afresh on every frame, for particles and crowds. Later layers lie on top. */
export function Painter({ paint }: { paint: Paint }): ReactElement {
  const backEnd = useProvided(BackEndContext);
  return <backEnd.Painter paint={paint} />;
}
