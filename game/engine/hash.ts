/** A table's states are compared once in this many ticks. */
export const HASH_TICKS = 300;

/** FNV-1a of a state's JSON, by which two devices tell whether they agree. */
export function hashOf(state: unknown): number {
  const text = JSON.stringify(state);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
