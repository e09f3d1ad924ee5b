import { createElement, type ReactElement, use } from 'react';
import { LayerContext } from './contexts';
import type { Paint } from './sprite';

/** A layer of sprites, painted every frame with no React render. Later layers lie on top. */
export function Sprites({ paint }: { paint: Paint }): ReactElement {
  return createElement(use(LayerContext), { paint });
}
