/** Whether the player has asked for no shake, flashing or needless motion. */
export function isCalm(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
