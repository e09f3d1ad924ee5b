import type { ReactElement, ReactNode } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import { BackEndContext, type SpriteProps } from './contexts';

/** Holds sprites, which WebGL draws in one batch. Later layers lie on top. */
export function Layer({ children }: { children: ReactNode }): ReactElement {
  const backEnd = useProvided(BackEndContext);
  return <backEnd.Layer>{children}</backEnd.Layer>;
}

/** A piece of art in a `Layer`. Props set its look; to move it, change its pose in `useFrame`. */
export function Sprite(props: SpriteProps): ReactElement {
  const backEnd = useProvided(BackEndContext);
  return <backEnd.Sprite {...props} />;
}
