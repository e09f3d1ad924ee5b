import type { FrameListener } from '../contexts';

/** Everything on one SVG stage that writes to the DOM when a picture is drawn. */
export class SvgSurface {
  readonly frameListeners = new Set<FrameListener>();
  private readonly writers = new Set<FrameListener>();
  private isRedrawDue = false;

  add(writer: FrameListener): () => void {
    this.writers.add(writer);
    return () => this.writers.delete(writer);
  }

  draw(seconds: number): void {
    for (const listener of this.frameListeners) listener(seconds);
    for (const writer of this.writers) writer(seconds);
  }

  /** After React's changes, and before the browser shows them. */
  redrawSoon(): void {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    queueMicrotask(() => {
      this.isRedrawDue = false;
      this.draw(0);
    });
  }
}
