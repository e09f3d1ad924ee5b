import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import type * as z from 'zod';
import { ApiError } from '@/lib/formats/api';

export const RECORDING_KB = 8 * 1024;
export const FORM_KB = 16;

export const cutShort = (): ApiError => new ApiError(400, 'malformed', 'The request was cut short.');

export async function readText(request: Request, maxKb: number): Promise<string> {
  const maxBuffer = maxKb * 1024;
  const size = maxKb < 1024 ? `${maxKb} kB` : `${maxKb / 1024} MB`;
  const tooLarge = (): ApiError =>
    new ApiError(413, 'too_large', `This request is too large: it can have at most ${size}.`);
  if (Number(request.headers.get('content-length')) > maxBuffer) throw tooLarge();
  if (!request.body) return '';
  try {
    // Cancelling would drop the connection before the client has the reason.
    const chunks = request.body.values({ preventCancel: true });
    return new TextDecoder().decode(await getStreamAsBuffer(chunks, { maxBuffer }));
  } catch (error) {
    // The rest is thrown away as it comes, or the connection's next request would wait behind it.
    request.body.pipeTo(new WritableStream()).catch(() => {});
    throw error instanceof MaxBufferError ? tooLarge() : cutShort();
  }
}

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

export async function readJson<Value>(
  request: Request,
  schema: z.ZodType<Value>,
  maxKb: number = FORM_KB,
): Promise<Value> {
  return parseJson(schema, await readText(request, maxKb));
}

/** A whole number from the query. Without `initial`, it must be given. */
export function readCount(request: Request, name: string, least: number, initial?: number): number {
  const text = new URL(request.url).searchParams.get(name) ?? String(initial);
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
  throw new ApiError(400, 'invalid', `“${name}” must be a whole number of at least ${least}.`);
}
