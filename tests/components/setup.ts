import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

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
