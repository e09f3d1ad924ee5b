import { type ReactElement, type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type BackEnd, BackEndContext, DriverContext, ScaleContext } from '../contexts';
import type { Size } from '../sprite-art';
import { useAnimationFrames } from '../use-animation-frames';
import { Layer, Painter, Sprite, SurfaceContext } from './parts';
import { SvgSurface } from './svg-surface';

export function SvgStage({ bounds, children }: { bounds: Size; children: ReactNode }): ReactElement {
  const driver = use(DriverContext);
  const [surface] = useState(() => new SvgSurface());
  const backEnd = useMemo(
    (): BackEnd => ({ Layer, Sprite, Painter, frameListeners: surface.frameListeners }),
    [surface],
  );
  const [scale, setScale] = useState(1);
  const svg = useRef<SVGSVGElement>(null);

  useEffect(() => {
    // A hidden stage has no width, and keeps its scale.
    const observer = new ResizeObserver(
      ([entry]) => entry?.contentRect.width && setScale(entry.contentRect.width / bounds.width),
    );
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, [bounds.width]);

  // A new driver may have moved the game while it stood still.
  useEffect(() => surface.redrawSoon(), [surface, driver]);

  useAnimationFrames((seconds) => {
    // On a slow phone, frames and keys leave React no turn of its own, and a shot would land without being seen.
    flushSync(() => driver.onFrame(seconds));
    surface.draw(seconds);
  }, driver.running);

  return (
    <svg ref={svg} viewBox={`0 0 ${bounds.width} ${bounds.height}`} className="size-full">
      <SurfaceContext value={surface}>
        <ScaleContext value={scale}>
          <BackEndContext value={backEnd}>{children}</BackEndContext>
        </ScaleContext>
      </SurfaceContext>
    </svg>
  );
}
