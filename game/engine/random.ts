/** A random stream, as plain data. */
export interface Random {
  counter: number;
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Streams with different names are unrelated, though they share a seed. */
export function createRandom(seed: number, stream: string): Random {
  let counter = scramble(seed);
  for (let index = 0; index < stream.length; index++) counter = scramble(counter + stream.charCodeAt(index));
  return { counter };
}

/** Uniform in [0, 1). */
export function nextFloat(random: Random): number {
  random.counter = (random.counter + 0x9e3779b9) >>> 0;
  return scramble(random.counter) / 0x100000000;
}

export function nextBetween(random: Random, min: number, max: number): number {
  return min + nextFloat(random) * (max - min);
}

/** Uniform among 0 … count − 1. */
export function nextIndex(random: Random, count: number): number {
  return Math.floor(nextFloat(random) * count);
}

export function pick<Item>(random: Random, items: readonly [Item, ...Item[]]): Item {
  return items[nextIndex(random, items.length)] as Item;
}

/** Picks in proportion to whole weights. With no weight at all it picks nothing, and draws nothing. */
export function pickWeighted<Item>(
  random: Random,
  items: readonly Item[],
  weigh: (item: Item) => number,
): Item | undefined {
  const total = items.reduce((sum, item) => sum + weigh(item), 0);
  if (total === 0) return undefined;
  let ticket = nextIndex(random, total);
  return items.find((item) => (ticket -= weigh(item)) < 0);
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(nextIndex(random, left.length), 1));
}
