import { OrthographicCamera, PerformanceMonitor } from '@react-three/drei';
import { Canvas, useFrame, useThree } from '@react-three/fiber';
import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import { DriverContext, LayerContext } from '../contexts';
import type { Paint, Sheet, Size } from '../sprite';
import { type Atlas, buildAtlas } from './atlas';
import { Batch } from './batch';

const MAX_DENSITY = 2.5;

const SurfaceContext = createContext<{ atlas: Atlas; scale: number } | null>(null);

function GlLayer({ paint }: { paint: Paint }): ReactElement {
  const surface = use(SurfaceContext);
  const [batch] = useState(() => new Batch());
  useEffect(() => () => batch.geometry.dispose(), [batch]);
  useFrame((_, seconds) => surface && batch.refill(paint, surface.atlas.cells, surface.scale, seconds));
  return <mesh geometry={batch.geometry} material={surface?.atlas.material} frustumCulled={false} />;
}

interface Props {
  field: Size;
  sheet: Sheet;
  artScale: number;
  onLost(): void;
  children: ReactNode;
}

function Surface({ field, sheet, artScale, onLost, children }: Props): ReactElement | null {
  const driver = use(DriverContext);
  const scale = useThree(({ size }) => size.width / field.width);
  const pixelRatio = useThree(({ viewport }) => viewport.dpr);
  const canvas = useThree(({ gl }) => gl.domElement);
  const invalidate = useThree((three) => three.invalidate);
  const [atlas, setAtlas] = useState<Atlas>();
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

  useFrame((_, seconds) => atlas && driver.running && driver.onFrame(seconds), -1);

  if (!atlas) return null;
  return (
    <SurfaceContext value={{ atlas, scale }}>
      <LayerContext value={GlLayer}>{children}</LayerContext>
    </SurfaceContext>
  );
}

export default function GlStage(props: Props): ReactElement {
  const { running } = use(DriverContext);
  const [sharpness, setSharpness] = useState(1);
  const { width, height } = props.field;
  return (
    <Canvas
      flat
      linear
      dpr={[1, Math.max(1, Math.min(devicePixelRatio, MAX_DENSITY) * sharpness)]}
      frameloop={running ? 'always' : 'demand'}
      resize={{ offsetSize: true, scroll: false }}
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
