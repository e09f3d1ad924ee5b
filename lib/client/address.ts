/** Changes the address bar alone. Given its own state back, Next's router neither renders nor drops a navigation. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, '', address);
}
