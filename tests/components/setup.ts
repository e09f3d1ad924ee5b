import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterAll, afterEach, vi } from 'vitest';

// Test files share one jsdom, which is slow to start. Each gets fresh modules and storage.
vi.resetModules();
globalThis.indexedDB = new IDBFactory();
for (const storage of [localStorage, sessionStorage]) storage.clear();
history.replaceState(null, '', '/');
document.body.replaceChildren();

// What jsdom lacks.
window.matchMedia = () => ({
  matches: false,
  addEventListener() {},
  removeEventListener() {},
  addListener() {},
});
window.ResizeObserver = window.IntersectionObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
Object.assign(Element.prototype, {
  setPointerCapture() {},
  scrollIntoView() {},
  animate: () => ({ cancel() {} }),
});
HTMLCanvasElement.prototype.getContext = () => null;

vi.mock('next/navigation', () => ({
  useRouter: () => ({ push() {}, replace() {} }),
  usePathname: () => location.pathname,
}));

afterEach(cleanup);
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
