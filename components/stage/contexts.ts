import { type ComponentType, createContext } from 'react';
import type { Paint } from './sprite';

/** How the screen around a stage wants it run. */
export interface Driver {
  /** Called at the start of each frame, before anything is drawn. */
  onFrame(seconds: number): void;
  /** While false, the picture stands still and costs nothing. */
  running: boolean;
  /** A picture that stands still is painted again when this changes. */
  picture?: number;
  /** For previews, so that their page needs no three.js. */
  svgOnly?: boolean;
}

export const DriverContext = createContext<Driver>({ onFrame() {}, running: false });

/** The back end's way of drawing a layer. */
export const LayerContext = createContext<ComponentType<{ paint: Paint }>>(() => null);
