import NextAuth, { type AuthOptions, type Session, type User } from 'next-auth';
import type { JWT } from 'next-auth/jwt';
import Credentials from 'next-auth/providers/credentials';
import { NextRequest } from 'next/server';
import * as z from 'zod';
import { ApiError } from '@/lib/formats/api';
import { storageFault } from '../database/faults';
import { FORM_KB, parse, readText } from '../http/body';
import { log, logError } from '../monitoring/log';
import { clientAddress } from '../addresses';
import { type AccountRow, checkPassword } from './accounts';
import { accountOfIdentity, objectionToIdentity } from './identities';
import { authorityOf, outsideProviders } from './providers';
import {
  accountOfToken,
  endSignIn,
  isSecure,
  SIGN_IN_SECONDS,
  signInOf,
  signInSecret,
  tokenFor,
} from './session';

const typed = z.object({ name: z.string(), password: z.string() });

async function authorize(request: Request, fields?: Record<string, unknown>): Promise<User> {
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

async function authOptions(request: Request): Promise<AuthOptions> {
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
        log().warn(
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

export async function answerAuth(request: NextRequest, params: { nextauth: string[] }): Promise<Response> {
  const { url, method, headers } = request;
  const body = method === 'POST' ? await readText(request, FORM_KB) : undefined;
  // next-auth would only log a failure to end a sign-in, so that is done once it has answered.
  let leaving: JWT | undefined;
  const events: AuthOptions['events'] = { signOut: ({ token }) => void (leaving = token) };
  const handler = NextAuth({ ...(await authOptions(request)), events }) as (
    request: NextRequest,
    context: object,
  ) => Promise<Response>;
  // next-auth deals with our callbacks' failures. It throws, or answers 500, only at a request that it cannot read.
  const answer = await handler(new NextRequest(url, { method, headers, body }), { params }).catch(() => null);
  if (leaving) await endSignIn(leaving);
  if (answer && answer.status < 500) return answer;
  throw new ApiError(400, 'malformed', 'This sign-in request’s body, query or cookie is malformed.');
}
