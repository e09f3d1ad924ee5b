import { shared } from './shared';

export const shutdown = shared('shutdown', () => ({
  /** Aborted when the server starts to stop. */
  begun: new AbortController(),
  /** Woken then, so that each open stream sees that and ends. */
  streams: new Set<() => void>(),
  /** Run once the last request is answered: first these, and then the closers. */
  savers: new Set<() => Promise<void>>(),
  closers: new Set<() => Promise<void>>(),
}));
