/** Changes the address bar alone. Passing the current state keeps Next's router from rendering again or cancelling a navigation. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, '', address);
}
