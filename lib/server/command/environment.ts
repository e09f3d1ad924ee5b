// Checks the settings as a host types them, and puts each back in the one form that the site reads.
import * as z from 'zod';

export class UsageError extends Error {}

export const ENVIRONMENT_HELP = `
Environment:
  DATABASE_URL            Keep accounts in this PostgreSQL database instead
  NEXTAUTH_URL            The site's public address, when behind a proxy
  NEXTAUTH_SECRET         Key for sign-ins (default: made and kept in the database)
  KUVID_TRUST_PROXY       1 to believe a proxy's X-Forwarded-For, -Host and -Proto
  KUVID_MAX_ROOMS         The most rooms on this instance at once (default: 100)
  KUVID_SIGN_UPS          0 for no new accounts; "providers" for only through those
  KUVID_GUEST_CHALLENGES  0 to let only accounts make challenges
  KUVID_METRICS_TOKEN     Serves /metrics to whoever sends this bearer token
  KUVID_LOG_LEVEL         error, warn, info (default), or debug for every request`;

const count = z.coerce.number().int().min(1).transform(String);
const flag = z.stringbool().transform((isOn) => (isOn ? '1' : '0'));
const word = (...words: string[]): z.ZodType<string> => z.string().toLowerCase().pipe(z.enum(words));

function check(name: string, schema: z.ZodType<string>, rule: string, label: string = name): void {
  const text = process.env[name]?.trim();
  if (!text) return void delete process.env[name];
  const parsed = schema.safeParse(text);
  if (!parsed.success) throw new UsageError(`${label} must ${rule}.`);
  process.env[name] = parsed.data;
}

export function checkStorageSettings(dataDir: string | undefined): void {
  if (dataDir) process.env.KUVID_DATA_DIR = dataDir;
  check('DATABASE_URL', z.string().regex(/^postgres(ql)?:\/\//), 'start with postgres://');
}

export function checkSiteSettings(port: string | undefined): void {
  if (port !== undefined) process.env.PORT = port;
  const ports = count.refine((number) => Number(number) <= 65535);
  check('PORT', ports, 'be a whole number from 1 to 65535', 'The port');
  process.env.PORT ??= '3000';
  const origin = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);
  check('NEXTAUTH_URL', origin, 'be an address such as https://arcade.example.org');
  check('KUVID_TRUST_PROXY', flag, 'be 1 or 0');
  check('KUVID_MAX_ROOMS', count, 'be a whole number of at least 1');
  check('KUVID_SIGN_UPS', flag.or(word('providers')), 'be 1, 0 or providers');
  check('KUVID_GUEST_CHALLENGES', flag, 'be 1 or 0');
  check(
    'KUVID_METRICS_TOKEN',
    z.string().regex(/^[!-~]{16,}$/),
    'be 16 or more ASCII characters, with no space',
  );
  check('KUVID_LOG_LEVEL', word('error', 'warn', 'info', 'debug'), 'be error, warn, info or debug');
}
