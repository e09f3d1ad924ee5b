import { useFrame } from '@react-three/fiber';
import { createContext, type ReactElement, type ReactNode, use, useEffect, useState } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import { ScaleContext, type SpriteProps } from '../contexts';
import { type Paint, WHITE } from '../sprite-art';
import { usePose } from '../use-pose';
import type { Atlas } from './atlas';
import { SpriteBatch } from './sprite-batch';
import { SpriteObject } from './sprite-object';

export const AtlasContext = createContext<Atlas | null>(null);

export function Painter({ paint }: { paint: Paint }): ReactElement {
  const { cells, material } = useProvided(AtlasContext);
  const scale = use(ScaleContext);
  const [batch] = useState(() => new SpriteBatch());
  useEffect(() => () => batch.geometry.dispose(), [batch]);
  useFrame((_, seconds) => batch.refill(paint, cells, scale, seconds));
  return <mesh geometry={batch.geometry} material={material} frustumCulled={false} />;
}

export function Layer({ children }: { children: ReactNode }): ReactElement {
  const [root] = useState(() => new SpriteObject());
  return (
    <>
      <primitive object={root}>{children}</primitive>
      <Painter paint={(brush) => root.draw(brush)} />
    </>
  );
}

export function Sprite(props: SpriteProps): ReactElement {
  const { art, size = 0, tint = WHITE, children } = props;
  const [object] = useState(() => new SpriteObject());
  usePose(object.pose, props);
  return (
    <primitive object={object} art={art} size={size} tint={tint}>
      {children}
    </primitive>
  );
}
