import * as z from 'zod';

export function wholeNumber(
  label: string,
  min: number,
  max: number,
  initial: number,
): z.ZodDefault<z.ZodInt> {
  const error = `${label} must be a whole number from ${min} to ${max}.`;
  return z.int({ error }).min(min, { error }).max(max, { error }).default(initial);
}

export function choice<const Option extends string>(
  label: string,
  options: readonly Option[],
  initial: NoInfer<Option>,
): z.ZodType<Option> {
  const error = `${label} must be ${options.slice(0, -1).join(', ')} or ${options.at(-1)}.`;
  return z.literal(options, { error }).default(() => initial as z.util.NoUndefined<Option>);
}

export function flag(label: string, initial: boolean): z.ZodDefault<z.ZodBoolean> {
  return z.boolean({ error: `${label} must be true or false.` }).default(initial);
}
