// react-three-fiber's own Canvas registers all of three.js, which keeps the bundler from dropping the half that is unused.
import { createRoot, extend, type ReconcilerRoot, type RenderProps } from '@react-three/fiber';
import { FiberProvider, useContextBridge } from 'its-fine';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Group, Mesh, OrthographicCamera } from 'three';
import { useSize } from '../use-size';

extend({ Group, Mesh, OrthographicCamera });

interface Props extends Omit<RenderProps<HTMLCanvasElement>, 'size'> {
  onError(): void;
  children: ReactNode;
}

function Root({ onError, children, ...settings }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const root = useRef<ReconcilerRoot<HTMLCanvasElement>>(null);
  const size = useSize(frame);
  const Bridge = useContextBridge();

  useLayoutEffect(() => {
    const canvas = document.createElement('canvas');
    frame.current?.append(canvas);
    const created = (root.current = createRoot(canvas));
    return () => {
      root.current = null;
      created.unmount();
      canvas.remove();
    };
  }, []);

  useLayoutEffect(() => {
    const { current } = root;
    const scene = (
      <Bridge>
        <ErrorBoundary fallback={null} onError={onError}>
          {children}
        </ErrorBoundary>
      </Bridge>
    );
    current
      ?.configure({ ...settings, size: { ...size, top: 0, left: 0 } })
      .then(() => root.current === current && current.render(scene), onError);
  });

  return <div ref={frame} className="size-full overflow-hidden" />;
}

/** A react-three-fiber root that fills its parent, and sees the contexts around it. */
export function Canvas(props: Props): ReactElement {
  return (
    <FiberProvider>
      <Root {...props} />
    </FiberProvider>
  );
}
