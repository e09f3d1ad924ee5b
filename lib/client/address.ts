/** Changes the address bar alone. Passing the current state keeps Next's router from rendering again or cancelling a navigation. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, '', address);
}

/** Safari throws if the address changes as often as a slider does. */
const ADDRESS_GAP_MS = 350;
let addressedAt = -Infinity;

/** Puts a query in the address, at once unless that has just changed. It gives a way to call that off. */
export function showQuery(query: string): () => void {
  const { pathname } = location;
  const show = (): void => {
    if (location.pathname !== pathname || location.search === query) return;
    addressedAt = performance.now();
    replaceAddress(pathname + query);
  };
  const timer = setTimeout(show, addressedAt + ADDRESS_GAP_MS - performance.now());
  return () => clearTimeout(timer);
}
