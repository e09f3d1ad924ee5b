import { OrthographicCamera, PerformanceMonitor } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, type ReactNode, use, useEffect, useEffectEvent, useState } from 'react';
import { type BackEnd, BackEndContext, DriverContext, ScaleContext } from '../contexts';
import type { Sheet, Size } from '../sprite-art';
import { type Atlas, buildAtlas } from './atlas';
import { Canvas } from './Canvas';
import { AtlasContext, Layer, Painter, Sprite } from './parts';

const MAX_DENSITY = 2.5;

interface Props {
  bounds: Size;
  sheet: Sheet;
  artScale: number;
  /** Until then another stage drives the game. */
  isInUse: boolean;
  /** Called as it draws, until it is in use. */
  onReady(): void;
  onLost(): void;
  children: ReactNode;
}

function Surface({
  bounds,
  sheet,
  artScale,
  isInUse,
  onReady,
  onLost,
  children,
}: Props): ReactElement | null {
  const driver = use(DriverContext);
  const scale = useThree(({ size }) => size.width / bounds.width);
  const pixelRatio = useThree(({ viewport }) => viewport.dpr);
  const canvas = useThree(({ gl }) => gl.domElement);
  const invalidate = useThree((three) => three.invalidate);
  const [atlas, setAtlas] = useState<Atlas>();
  const [backEnd] = useState((): BackEnd => ({ Layer, Sprite, Painter, frameListeners: new Set() }));
  const lose = useEffectEvent(onLost);
  // In steps, so that dragging a window's edge does not redraw the art at every pixel.
  const density = Math.ceil((artScale * scale * pixelRatio) / 32) * 32;

  useEffect(() => {
    let isWanted = true;
    buildAtlas(sheet, density).then(
      (built) => isWanted && setAtlas(built),
      () => lose(),
    );
    return () => void (isWanted = false);
  }, [sheet, density]);

  useEffect(() => () => atlas?.dispose(), [atlas]);
  useEffect(() => invalidate(), [invalidate, driver, atlas, scale, pixelRatio]);

  useEffect(() => {
    const onContextLost = (): void => lose();
    canvas.addEventListener('webglcontextlost', onContextLost);
    return () => canvas.removeEventListener('webglcontextlost', onContextLost);
  }, [canvas]);

  // The rules, then the motion, and then, at the default priority, each layer fills its batch.
  useFrame((_, seconds) => (isInUse ? driver.running && driver.onFrame(seconds) : atlas && onReady()), -2);
  useFrame((_, seconds) => backEnd.frameListeners.forEach((listener) => listener(seconds)), -1);

  if (!atlas) return null;
  return (
    <AtlasContext value={atlas}>
      <ScaleContext value={scale}>
        <BackEndContext value={backEnd}>{children}</BackEndContext>
      </ScaleContext>
    </AtlasContext>
  );
}

export default function GlStage(props: Props): ReactElement {
  const { running } = use(DriverContext);
  const [sharpness, setSharpness] = useState(1);
  const { width, height } = props.bounds;
  return (
    <Canvas
      flat
      linear
      dpr={[1, Math.max(1, Math.min(devicePixelRatio, MAX_DENSITY) * sharpness)]}
      frameloop={running ? 'always' : 'demand'}
      onError={props.onLost}
      gl={{ antialias: false, depth: false, stencil: false, sortObjects: false }}
    >
      <OrthographicCamera
        makeDefault
        manual
        left={0}
        right={width}
        top={0}
        bottom={-height}
        near={-1}
        far={1}
      />
      {running && devicePixelRatio > 1 && (
        <PerformanceMonitor factor={sharpness} step={0.2} onChange={({ factor }) => setSharpness(factor)} />
      )}
      <Surface {...props} />
    </Canvas>
  );
}
