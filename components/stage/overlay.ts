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

  float(text: string, { x, y }: Point, tint: number, scale: number = 1): void {
    const label = document.createElement('span');
    label.className = 'stage-float';
    label.textContent = text;
    label.style.left = `${clamp((100 * x) / this.bounds.width, 6, 94)}%`;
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
    label.animate(frames, { duration: 1100, fill: 'forwards' }).onfinish = () => label.remove();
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
