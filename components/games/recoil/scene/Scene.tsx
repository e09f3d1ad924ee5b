import { type ReactElement, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { PointerField } from '@/components/shell/hud/PointerField';
import type { Size } from '@/components/stage/sprite-art';
import { Stage } from '@/components/stage/Stage';
import { useSize } from '@/components/stage/use-size';
import { sheet } from '../art';
import { useField } from '../hooks';
import { World } from './World';

/** Every window sees the same area of the world, whatever its shape. */
const AREA = 600_000;
/** In a small frame the camera comes closer, so that nothing shrinks under this many pixels to a unit. */
const LEAST_SCALE = 0.72;

interface Props {
  hasMap?: boolean;
  cover?: ReactNode;
  takesPointer?: boolean;
}

export function Scene({ hasMap = false, cover, takesPointer }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const bounds = useMemo((): Size => {
    const scale = Math.max(LEAST_SCALE, Math.sqrt((width * height) / AREA));
    return { width: width / scale, height: height / scale };
  }, [width, height]);
  const { controls } = useField();
  useEffect(() => controls.resize(bounds), [controls, bounds]);
  const backdrop = <div className="absolute inset-0 bg-radial from-[#12103a] to-[#04040f]" />;
  return (
    <div ref={frame} className="size-full min-h-0 overflow-clip">
      <Stage
        bounds={bounds}
        sheet={sheet}
        artScale={100}
        backdrop={backdrop}
        cover={
          <>
            {takesPointer && <PointerField bounds={bounds} />}
            {cover}
          </>
        }
      >
        <World bounds={bounds} hasMap={hasMap} />
      </Stage>
    </div>
  );
}
