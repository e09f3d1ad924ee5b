// A backup is a dump as gzipped lines of JSON: a heading, and then each entry.
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import split from 'split2';
import * as z from 'zod';
import { TABLE_NAMES } from '../database/tables';
import type { Dump, Entry } from './dump';

const FORMAT = 1;
const CHUNK_BYTES = 1024 * 1024;
const MAX_LINE = 128 * 1024 * 1024;

const heading = z.object({
  kuvidBackup: z.int(),
  madeAt: z.iso.datetime(),
  migration: z.string(),
  counts: z.record(z.string(), z.int()),
});
const table = z.enum(TABLE_NAMES);
const entry = z.union([
  z.object({ table, row: z.record(z.string(), z.union([z.string(), z.number(), z.null()])) }),
  z.object({ table, checksum: z.string() }),
]);

/** The file appears only once it is whole and on the disk, and only its owner can read it. */
export async function writeBackup(path: string, { entries, ...rest }: Dump): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ kuvidBackup: FORMAT, madeAt: new Date(), ...rest })}\n`;
    for await (const each of entries) yield `${JSON.stringify(each)}\n`;
  }
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(
      lines,
      createGzip(),
      createWriteStream(partial, { mode: 0o600, flags: 'wx', flush: true }),
    );
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function readBackup(path: string): Promise<Dump & { madeAt: string }> {
  const file = await open(path);
  const lines = split(JSON.parse, { maxLength: MAX_LINE });
  // A failure reaches whoever reads the lines.
  pipeline(file.createReadStream(), createGunzip({ chunkSize: CHUNK_BYTES }), lines).catch(() => {});
  const reader = lines[Symbol.asyncIterator]();
  const unreadable = (cause: unknown): Error =>
    new Error(
      `${path} is damaged or cut short, or was not made by “kuvid backup”: ${cause instanceof z.ZodError ? 'its content is something else' : (cause as Error).message}.`,
    );
  async function* entries(): AsyncGenerator<Entry> {
    try {
      for await (const line of reader) yield entry.parse(line);
    } catch (error) {
      throw unreadable(error);
    }
  }
  const { kuvidBackup, ...rest } = await reader
    .next()
    .then(({ value }) => heading.parse(value))
    .catch((error: unknown) => Promise.reject(unreadable(error)));
  if (kuvidBackup > FORMAT) throw new Error(`${path} is from a newer version of KuVid.`);
  return { ...rest, entries: entries() };
}
