import type * as z from 'zod';
import { ApiError } from '@/lib/formats/api';

/** Throws a 400 that names the first field at fault. */
export function parse<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const { message, path } = parsed.error.issues[0] ?? { message: '', path: [] };
  // Our own messages are sentences that name their field; zod's are not.
  const reason = message.endsWith('.') ? message : `“${path.join('.') || 'body'}” is wrong. ${message}.`;
  throw new ApiError(400, 'invalid', reason);
}

export function parseJson<Value>(schema: z.ZodType<Value>, text: string): Value {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new ApiError(400, 'malformed', 'The request’s body is not valid JSON.');
  }
  return parse(schema, data);
}

/** An object as JSON, with one more field whose value is JSON text already. */
export function withJson(data: object, field: string, json: string): string {
  return `${JSON.stringify(data).slice(0, -1)},"${field}":${json}}`;
}
