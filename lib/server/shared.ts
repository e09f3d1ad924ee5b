/** One value for the whole process. Next bundles a module several times over, and reloads it in development. */
export function shared<Value>(name: string, create: () => Value): Value {
  const holder = globalThis as Record<symbol, unknown>;
  return (holder[Symbol.for(`kuvid ${name}`)] ??= create()) as Value;
}
