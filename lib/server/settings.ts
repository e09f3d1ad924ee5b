// Every setting that a host can give. Each is read as it was meant, or refused by name.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod';

/** The folder that holds `public/` and Next's build. The build puts the server's bundle there too. */
export const SITE_FOLDER = process.env.NODE_ENV === 'production' ? import.meta.dirname : process.cwd();

/** A mistake in how the program was started. */
export class UsageError extends Error {}

const flag = z.stringbool({ error: 'must be 1 or 0' });
const text = z.string().optional();

function count(most: number, error: string): z.ZodType<number> {
  return z.coerce.number({ error }).int({ error }).min(1, { error }).max(most, { error });
}

/** A password may be typed as it is, with signs that mean something else in a URL. */
function escapePassword(url: string): string {
  const isAtInQuery = URL.canParse(url) && /\?(\w+=[^&@]*&)*\w+=[^&]*@/.test(url);
  if (isAtInQuery) return url;
  const escape = (password: string): string =>
    password.replaceAll(/%(?![\da-f]{2})|[^\w%]/giu, encodeURIComponent);
  return url.replace(/(?<=^\w+:\/\/[^:/]*:).*(?=@)/, escape);
}

const databaseUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, { error: 'must start with postgres://' })
  .transform(escapePassword)
  // A socket's URL has no host.
  .refine((url) => URL.canParse(url.replace('@/', '@host/')), {
    error: 'must have the form postgres://user:password@host:port/database',
  });

const publicUrl = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://arcade.example.org' })
  .transform((url) => new URL(url))
  // next-auth's own manual adds its path.
  .refine(({ pathname, search, hash }) => /^(\/api\/auth)?\/*$/.test(pathname + search + hash), {
    error: 'must have no path, since the site is served at the root of its host',
  })
  .transform(({ origin }) => origin);

const folderOf = (path: string): string => resolve(path.replace(/^~(?=$|\/)/, homedir));

const schema = z.object({
  PORT: count(65535, 'must be a whole number from 1 to 65535').default(3000),
  KUVID_DATA_DIR: z.string().default('kuvid-data').transform(folderOf),
  DATABASE_URL: databaseUrl.optional(),
  NEXTAUTH_URL: publicUrl.optional(),
  NEXTAUTH_SECRET: text,
  KUVID_TRUST_PROXY: flag.default(false),
  KUVID_MAX_ROOMS: count(Infinity, 'must be a whole number of at least 1').default(100),
  KUVID_SIGN_UPS: z
    .union([flag, z.string().toLowerCase().pipe(z.literal('providers'))], {
      error: 'must be 1, 0 or providers',
    })
    .default(true),
  KUVID_GUEST_CHALLENGES: flag.default(true),
  KUVID_PUBLISHING: flag.default(true),
  KUVID_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, { error: 'must be 16 or more ASCII characters, with no space' })
    .optional(),
  KUVID_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['error', 'warn', 'info', 'debug'], { error: 'must be error, warn, info or debug' }))
    .default('info'),
  GITHUB_CLIENT_ID: text,
  GITHUB_CLIENT_SECRET: text,
  GOOGLE_CLIENT_ID: text,
  GOOGLE_CLIENT_SECRET: text,
  OIDC_CLIENT_ID: text,
  OIDC_CLIENT_SECRET: text,
  OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://login.example.org' })
    .transform((url) => url.replace(/\/(\.well-known\/openid-configuration)?$/, ''))
    .optional(),
  OIDC_NAME: z.string().default('single sign-on'),
});

type Name = keyof typeof schema.shape;
type Environment = Record<string, string | undefined>;
export type Settings = z.infer<typeof schema> & { host: string };

const NAMES = Object.keys(schema.shape) as Name[];

/** A sign-in provider needs all of its settings. */
const PROVIDERS: Name[][] = [
  ['GITHUB_CLIENT_ID', 'GITHUB_CLIENT_SECRET'],
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET', 'OIDC_ISSUER'],
];

/** An env file can leave quotes and spaces round a value. An empty one counts as not set. */
function unquoted(value: string = ''): string | undefined {
  return (
    value
      .trim()
      .replace(/^(["'“‘])(.*)(\1|[”’])$/s, '$2')
      .trim() || undefined
  );
}

function refuseMisspellings(env: Environment): void {
  for (const given of Object.keys(env).filter((key) => /^(kuvid|nextauth)/i.test(key))) {
    const meant = closest(given.toUpperCase(), NAMES);
    if (given !== meant && distance(given.toUpperCase(), meant) <= 2)
      throw new UsageError(`${given} is no setting. Did you mean ${meant}?`);
  }
}

function refuseIncomplete(settings: z.infer<typeof schema>): void {
  for (const names of PROVIDERS) {
    const [given, missing] = [names.find((name) => settings[name]), names.find((name) => !settings[name])];
    if (given && missing) throw new UsageError(`${missing} must be set, since ${given} is.`);
  }
  if (settings.KUVID_SIGN_UPS === 'providers' && !PROVIDERS.flat().some((name) => settings[name]))
    throw new UsageError('KUVID_SIGN_UPS is “providers”, but no provider is set up.');
}

/** A database may lie in a folder whose name really has the quotes or the tilde. */
function refuseStrayDatabase(typed: string = '', meant: string): void {
  const literal = resolve(typed);
  if (typed && literal !== meant && existsSync(sqliteFile(literal)) && !existsSync(sqliteFile(meant)))
    throw new UsageError(
      `KUVID_DATA_DIR means ${meant}, but the database is in ${literal}. Move its files over.`,
    );
}

export function readSettings(env: Environment, host?: string): Settings {
  refuseMisspellings(env);
  const { data, error } = schema.safeParse(
    Object.fromEntries(NAMES.map((name) => [name, unquoted(env[name])])),
  );
  if (error)
    throw new UsageError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));
  refuseIncomplete(data);
  if (!data.DATABASE_URL) refuseStrayDatabase(env.KUVID_DATA_DIR, data.KUVID_DATA_DIR);
  return { ...data, host: unquoted(host) ?? 'localhost' };
}

let current: Settings | undefined;

export function applySettings(given: Settings): void {
  current = given;
  // next-auth reads these itself. Without the second, it takes a site with no address to be at localhost:3000.
  Object.assign(process.env, { NEXTAUTH_URL: given.NEXTAUTH_URL, AUTH_TRUST_HOST: '1' });
  if (!given.NEXTAUTH_URL) delete process.env.NEXTAUTH_URL;
}

export function settings(): Settings {
  return (current ??= readSettings(process.env));
}

export function sqliteFile(folder: string = settings().KUVID_DATA_DIR): string {
  return join(folder, 'kuvid.sqlite');
}

/** Whether a newcomer can make an account in this way. */
export function allowsSignUp(by: 'password' | 'provider'): boolean {
  const { KUVID_SIGN_UPS: allowed } = settings();
  return allowed === 'providers' ? by === 'provider' : allowed;
}
