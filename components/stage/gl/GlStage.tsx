import { OrthographicCamera, PerformanceMonitor } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { useAtomValue } from 'jotai';
import { type ReactElement, type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { clamp } from '@/game/engine/math';
import { settingsAtom } from '@/lib/client/settings';
import { type BackEnd, BackEndContext, DriverContext, ScaleContext } from '../contexts';
import type { Sheet, Size } from '../sprite-art';
import { type Atlas, buildAtlas } from './atlas';
import { Canvas } from './Canvas';
import { AtlasContext, Layer, Painter, Sprite } from './parts';

/** In canvas pixels to a CSS pixel. With no GPU, a frame costs in step with its pixels. */
const DENSITY = { least: 0.5, fast: 0.7, most: 2.5 };
/** Frames a second under which the picture is made coarser, and from which it is made sharper again. */
const SMOOTH = { least: 53, ample: 59 };

const SHARPNESS_STEP = 0.25;
/** Or else it would go back and forth. */
const SECONDS_TO_SHARPEN = 20;

const fullDensity = (): number => clamp(devicePixelRatio, 1, DENSITY.most);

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
  const density = Math.ceil((artScale * scale * Math.max(1, pixelRatio)) / 32) * 32;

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
  const smoothSeconds = useRef(0);
  const coarsen = (): void => {
    smoothSeconds.current = 0;
    setSharpness((old) => Math.max(0, old - SHARPNESS_STEP));
  };
  const sharpenInTime = (): void => {
    if (++smoothSeconds.current % SECONDS_TO_SHARPEN === 0)
      setSharpness((old) => Math.min(1, old + SHARPNESS_STEP));
  };
  const { graphics } = useAtomValue(settingsAtom);
  const { width, height } = props.bounds;
  const automatic = DENSITY.least * (fullDensity() / DENSITY.least) ** sharpness;
  return (
    <Canvas
      flat
      linear
      dpr={graphics === 'sharp' ? fullDensity() : graphics === 'fast' ? DENSITY.fast : automatic}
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
      {running && graphics === 'automatic' && (
        <PerformanceMonitor
          iterations={4}
          bounds={() => [SMOOTH.least, SMOOTH.ample]}
          onDecline={coarsen}
          onIncline={sharpenInTime}
        />
      )}
      <Surface {...props} />
    </Canvas>
  );
}
