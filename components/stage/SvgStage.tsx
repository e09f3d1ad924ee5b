import { createContext, type ReactElement, type ReactNode, use, useEffect, useRef, useState } from 'react';
import { DriverContext, LayerContext } from './contexts';
import type { Paint, Size } from './sprite';
import { SvgBrush, SvgSurface } from './svg-brush';
import { useFrames } from './use-frames';

const SurfaceContext = createContext<SvgSurface | null>(null);

function SvgLayer({ paint }: { paint: Paint }): ReactElement {
  const surface = use(SurfaceContext);
  const group = useRef<SVGGElement>(null);
  useEffect(() => {
    if (surface && group.current) return surface.add(new SvgBrush(group.current, paint));
  }, [surface, paint]);
  return <g ref={group} />;
}

export function SvgStage({ field, children }: { field: Size; children: ReactNode }): ReactElement {
  const driver = use(DriverContext);
  const [surface] = useState(() => new SvgSurface());
  const svg = useRef<SVGSVGElement>(null);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      surface.rescale((entry?.contentRect.width ?? 0) / field.width),
    );
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, [surface, field.width]);

  // A new driver may have moved the game while it stood still.
  useEffect(() => surface.paint(0), [surface, driver]);

  useFrames((seconds) => {
    driver.onFrame(seconds);
    surface.paint(seconds);
  }, driver.running);

  return (
    <svg ref={svg} viewBox={`0 0 ${field.width} ${field.height}`} className="size-full">
      <SurfaceContext value={surface}>
        <LayerContext value={SvgLayer}>{children}</LayerContext>
      </SurfaceContext>
    </svg>
  );
}
