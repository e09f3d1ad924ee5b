import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useProvided } from '@/components/ui/use-provided';
import { ScaleContext, type SpriteProps } from '../contexts';
import { AT_REST, type Pose } from '../pose';
import { cssColour, type Paint, WHITE } from '../sprite-art';
import { usePose } from '../use-pose';
import { SvgBrush } from './svg-brush';
import type { SvgSurface } from './svg-surface';

export const SurfaceContext = createContext<SvgSurface | null>(null);

export function Painter({ paint }: { paint: Paint }): ReactElement {
  const surface = useProvided(SurfaceContext);
  const scale = use(ScaleContext);
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const brush = new SvgBrush(group.current as SVGGElement, paint);
    const remove = surface.add((seconds) => brush.repaint(scale, seconds));
    surface.redrawSoon();
    return () => {
      remove();
      brush.keep(0);
    };
  }, [surface, paint, scale]);
  return <g ref={group} />;
}

export function Layer({ children }: { children: ReactNode }): ReactElement {
  return <g>{children}</g>;
}

/** Writes to an element whatever has changed in a pose since the last call. */
function poseWriter(element: Element, pose: Pose): () => void {
  const shown = { ...AT_REST };
  return () => {
    const { x, y, angle, scale, alpha } = pose;
    if (x !== shown.x || y !== shown.y || angle !== shown.angle || scale !== shown.scale)
      element.setAttribute(
        'transform',
        `translate(${x.toFixed(1)} ${y.toFixed(1)})rotate(${angle.toFixed(1)})scale(${scale.toFixed(3)})`,
      );
    if (alpha !== shown.alpha) element.setAttribute('opacity', Math.max(0, alpha).toFixed(2));
    Object.assign(shown, pose);
  };
}

export function Sprite(props: SpriteProps): ReactElement {
  const { art, size = 0, tint = WHITE, children } = props;
  const surface = useProvided(SurfaceContext);
  const [pose] = useState(() => ({ ...AT_REST }));
  const group = useRef<SVGGElement>(null);
  usePose(pose, props);
  useLayoutEffect(() => surface.add(poseWriter(group.current as SVGGElement, pose)), [surface, pose]);
  useLayoutEffect(() => surface.redrawSoon());
  return (
    <g ref={group}>
      {art && <use href={`#${art.id}`} transform={`scale(${size / 100})`} color={cssColour(tint)} />}
      {children}
    </g>
  );
}
