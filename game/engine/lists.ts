/** Drops the items marked `gone`, in place and in order. Allocates nothing, since it runs every tick. */
export function sweep(items: { gone: boolean }[]): void {
  let kept = 0;
  for (const item of items) if (!item.gone) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}
