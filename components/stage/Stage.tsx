import { useAtomValue } from 'jotai';
import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useMemo,
  useState,
} from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { onDemand } from '@/components/ui/on-demand';
import { settingsAtom } from '@/lib/client/settings';
import { DriverContext } from './contexts';
import { Overlay, OverlayContext } from './overlay';
import type { Sheet, Size } from './sprite-art';
import { SvgStage } from './svg/SvgStage';

const GlStage = onDemand(async () => (await import('./gl/GlStage')).default);

/** three.js is as large as all the rest, so it waits until the game is under way. */
const GL_DELAY_MS = 700;

let webGlWorks: boolean | undefined;

function hasWebGl(): boolean {
  if (webGlWorks === undefined) {
    const context = document.createElement('canvas').getContext('webgl2');
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    webGlWorks = Boolean(context);
  }
  return webGlWorks;
}

interface Props {
  /** The field's size, in its own units. */
  bounds: Size;
  sheet: Sheet;
  /** The field units that a sprite of size 1 spans. */
  artScale: number;
  /** Static, and free to spill over the field's edges. */
  backdrop: ReactNode;
  /** Elements laid over the field. */
  cover?: ReactNode;
  /** Layers and painters. */
  children: ReactNode;
}

/** Fits a field into the room it has. Its layers are drawn in SVG until WebGL is ready, and again if that fails. */
export function Stage({ bounds, sheet, artScale, backdrop, cover, children }: Props): ReactElement {
  const { graphics } = useAtomValue(settingsAtom);
  const svgOnly = use(DriverContext).svgOnly || graphics === 'svg';
  const [gl, setGl] = useState<'off' | 'loading' | 'ready'>('off');
  const overlay = useMemo(() => new Overlay(bounds), [bounds]);
  if (svgOnly && gl !== 'off') setGl('off');
  const giveUpGl = (): void => setGl('off');
  const usesGl = gl === 'ready';
  useEffect(() => {
    if (svgOnly) return;
    const timer = setTimeout(() => hasWebGl() && setGl('loading'), GL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [svgOnly]);

  return (
    <div className="stage" style={{ '--ratio': bounds.width / bounds.height } as CSSProperties}>
      <div className="stage-field" data-stage={usesGl ? 'webgl' : 'svg'}>
        {backdrop}
        <div
          ref={(element) => overlay.attach(element)}
          className="absolute inset-0 will-change-transform"
          aria-hidden
        >
          <OverlayContext value={overlay}>
            {gl !== 'off' && (
              <div className="absolute inset-0">
                <ErrorBoundary fallback={null} onError={giveUpGl}>
                  <GlStage
                    bounds={bounds}
                    sheet={sheet}
                    artScale={artScale}
                    isInUse={usesGl}
                    onReady={() => setGl('ready')}
                    onLost={giveUpGl}
                  >
                    {children}
                  </GlStage>
                </ErrorBoundary>
              </div>
            )}
            {!usesGl && <SvgStage bounds={bounds}>{children}</SvgStage>}
          </OverlayContext>
        </div>
        {cover}
      </div>
    </div>
  );
}
