import { createContext } from 'react';
import { clamp, type Point } from '@/game/engine/math';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { cssColour, type Size } from './sprite-art';

/** Passing effects in the DOM over a field. They bypass React, so that they cost no commit. */
export class Overlay {
  private element: HTMLElement | null = null;

  constructor(private readonly bounds: Size) {}

  attach(element: HTMLElement | null): void {
    this.element = element;
  }

  /** It gives the label, whose text can still be changed. */
  float(text: string, { x, y }: Point, tint: number, scale: number = 1, ms: number = 1100): HTMLElement {
    const label = document.createElement('span');
    label.className = 'stage-float';
    label.textContent = text;
    const margin = clamp(scale * text.length, 6, 30);
    label.style.left = `${clamp((100 * x) / this.bounds.width, margin, 100 - margin)}%`;
    label.style.top = `${clamp((100 * y) / this.bounds.height, 10, 94)}%`;
    label.style.color = cssColour(tint);
    label.style.setProperty('--scale', String(scale));
    this.element?.append(label);
    const rise = (ems: number): string => `-50% ${prefersReducedMotion() ? -1.5 : -ems}em`;
    const frames = [
      { opacity: 0, translate: rise(0.8) },
      { opacity: 1, translate: rise(1.5), offset: 0.15 },
      { opacity: 1, offset: 0.7 },
      { opacity: 0, translate: rise(2.6) },
    ];
    label.animate(frames, { duration: ms, fill: 'forwards' }).onfinish = () => label.remove();
    return label;
  }

  /** Closes in on a place, and draws back. */
  zoom({ x, y }: Point): void {
    if (prefersReducedMotion()) return;
    const transformOrigin = `${(100 * x) / this.bounds.width}% ${(100 * y) / this.bounds.height}%`;
    const frames = [1, 1.22, 1.22, 1].map((scale, index) => ({
      scale,
      transformOrigin,
      offset: [0, 0.14, 0.5, 1][index],
      easing: 'ease-in-out',
    }));
    this.element?.animate(frames, 1500);
  }

  shake(pixels: number): void {
    if (prefersReducedMotion()) return;
    const swings = [1, -0.8, 0.6, -0.4, 0.2, 0];
    const frames = swings.map((swing, index) => ({
      translate: `${swing * pixels}px ${(index % 3) * swing * pixels * 0.4}px`,
    }));
    this.element?.animate(frames, 280);
  }
}

export const OverlayContext = createContext<Overlay | null>(null);
