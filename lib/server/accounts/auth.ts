import NextAuth, { type AuthOptions, type Session, type User } from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import { NextRequest } from 'next/server';
import { ApiError } from '@/lib/formats/api';
import { FORM_KB, readText } from '../http/body';
import { clientAddress } from '../settings';
import { type AccountRow, checkPassword } from './accounts';
import { accountOfIdentity } from './identities';
import { authorityOf, outsideProviders } from './providers';
import { accountOfToken, isSecure, SIGN_IN_SECONDS, signInSecret, tokenFor } from './session';

async function authorize(request: Request, fields?: Record<string, unknown>): Promise<User> {
  try {
    return await checkPassword(
      String(fields?.name),
      String(fields?.password),
      clientAddress(request.headers),
    );
  } catch (error) {
    // next-auth shows the player whatever is thrown here.
    if (error instanceof ApiError) throw error;
    console.error(error);
    throw new Error('The server cannot reach its storage just now. Try again soon.');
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
    // Its one warning asks for NEXTAUTH_URL, which is optional here.
    logger: { warn: () => {} },
    callbacks: {
      async jwt({ token, user, account: via }) {
        if (!via) return token;
        if (via.type === 'credentials') return tokenFor(user as AccountRow);
        return tokenFor(
          await accountOfIdentity(authorityOf(via.provider), via.providerAccountId, user.name ?? ''),
        );
      },
      async session({ session, token }) {
        // A throw here would clear the cookie, and a database that is down has signed no one out.
        const account = await accountOfToken(token).catch(() => undefined);
        return account ? { ...session, user: { id: account.id, name: account.name } } : ({} as Session);
      },
    },
  };
}

export async function answerAuth(request: NextRequest, params: { nextauth: string[] }): Promise<Response> {
  // Without this, next-auth takes an unconfigured site to be at localhost:3000.
  process.env.AUTH_TRUST_HOST = '1';
  const { url, method, headers } = request;
  const body = method === 'POST' ? await readText(request, FORM_KB) : undefined;
  const handler = NextAuth(await authOptions(request)) as (
    request: NextRequest,
    context: object,
  ) => Promise<Response>;
  try {
    return await handler(new NextRequest(url, { method, headers, body }), { params });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new ApiError(400, 'malformed', 'The request’s body is not valid JSON.');
  }
}
