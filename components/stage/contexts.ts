import { type ComponentType, createContext, type ReactNode, type Ref } from 'react';
import type { Pose } from './pose';
import type { Paint, SpriteArt } from './sprite-art';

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

export interface SpriteProps extends Partial<Pose> {
  /** Without it, the sprite only holds its children. */
  art?: SpriteArt;
  /** Its width, in field units. */
  size?: number;
  tint?: number;
  /** Its pose, to change in `useFrame`. */
  ref?: Ref<Pose>;
  /** Drawn over it, in order. */
  children?: ReactNode;
}

export type FrameListener = (seconds: number) => void;

/** WebGL's or SVG's way of doing what a scene asks for. */
export interface BackEnd {
  Layer: ComponentType<{ children: ReactNode }>;
  Sprite: ComponentType<SpriteProps>;
  Painter: ComponentType<{ paint: Paint }>;
  frameListeners: Set<FrameListener>;
}

export const BackEndContext = createContext<BackEnd | null>(null);

/** CSS pixels to a field unit. */
export const ScaleContext = createContext(1);
