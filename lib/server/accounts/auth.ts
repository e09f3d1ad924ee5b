import type { IncomingMessage } from 'node:http';
import type { AuthOptions, Session, User } from 'next-auth';
import * as z from 'zod';
import { ApiError } from '@/lib/formats/api';
import { storageFault } from '../database/faults';

import { parse } from '../json';
import { log, logError } from '../log';
import { clientAddress } from '../addresses';
import { type AccountRow, checkPassword } from './accounts';
import { accountOfIdentity, objectionToIdentity } from './identities';
import { Credentials } from './next-auth.cjs';
import { authorityOf, outsideProviders } from './providers';
import { accountOfToken, isSecure, SIGN_IN_SECONDS, signInOf, signInSecret, tokenFor } from './session';

const typed = z.object({ name: z.string(), password: z.string() });

async function authorize(request: IncomingMessage, fields?: Record<string, unknown>): Promise<User> {
  try {
    const { name, password } = parse(typed, fields);
    return await checkPassword(name, password, clientAddress(request.headers));
  } catch (error) {
    // next-auth shows the player whatever is thrown here.
    if (error instanceof ApiError) throw error;
    logError(error);
    throw storageFault(error);
  }
}

export async function authOptions(request: IncomingMessage): Promise<AuthOptions> {
  const credentials = { name: { type: 'text' }, password: { type: 'password' } };
  return {
    secret: await signInSecret(),
    useSecureCookies: isSecure(request),
    session: { strategy: 'jwt', maxAge: SIGN_IN_SECONDS },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [
      Credentials({ credentials, authorize: (fields) => authorize(request, fields) }),
      ...outsideProviders(),
    ],
    logger: {
      // Its one warning asks for NEXTAUTH_URL, which is optional here.
      warn: () => {},
      // Beside the error it would print tokens, and what a provider knows of its user.
      error: (code, details) =>
        log.warn(
          { code, reason: (details instanceof Error ? details : details.error)?.message },
          'A sign-in failed',
        ),
    },
    callbacks: {
      async signIn({ account: via }) {
        if (!via || via.type === 'credentials') return true;
        const objection = await objectionToIdentity(authorityOf(via.provider), via.providerAccountId).catch(
          (error: unknown) => Promise.reject(storageFault(error)),
        );
        return objection ? `/sign-in?error=${objection}` : true;
      },
      async jwt({ token, user, account: via }) {
        if (!via) return { ...token, signIn: signInOf(token) };
        if (via.type === 'credentials') return tokenFor(user as AccountRow);
        return tokenFor(
          await accountOfIdentity(authorityOf(via.provider), via.providerAccountId, user.name ?? ''),
        );
      },
      async session({ session, token }) {
        // Throwing here would clear the cookie, which must not happen just because the database is down.
        const account = await accountOfToken(token).catch(() => undefined);
        return account ? { ...session, user: { id: account.id, name: account.name } } : ({} as Session);
      },
    },
  };
}
