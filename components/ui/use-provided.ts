import { type Context, use } from 'react';

export function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (value === null) throw new Error('A component is outside the screen that it belongs to.');
  return value;
}
