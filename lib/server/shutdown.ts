import { shared } from './shared';

export const shutdown = shared('shutdown', () => ({
  /** Aborted when the server starts to stop, so that open streams end. */
  begun: new AbortController(),
  /** Run once the last request is answered. */
  closers: new Set<() => Promise<void>>(),
}));
