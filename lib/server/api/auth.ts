import { parseCookie } from 'cookie';
import { type Request, type Response, Router } from 'express';
import type { NextApiRequest, NextApiResponse } from 'next';
import * as z from 'zod';
import { ApiError } from '@/lib/formats/api';
import { authOptions } from '../accounts/auth';
import { NextAuth } from '../accounts/next-auth.cjs';
import { endSignIn } from '../accounts/session';
import { FORM_KB, queryOf, readText } from '../http/requests';
import { parseJson } from '../json';

const malformed = (): ApiError =>
  new ApiError(400, 'malformed', 'This sign-in request’s body, query or cookie is malformed.');

const isWebAddress = (url: string): boolean =>
  url.startsWith('/') ? URL.canParse(url, 'http://site') : /^https?:/i.test(url) && URL.canParse(url);

async function answer(request: Request, response: Response): Promise<void> {
  const { method, headers, params } = request;
  const text = await readText(request, FORM_KB);
  const body = request.is('json')
    ? parseJson(z.looseObject({}), text || '{}')
    : Object.fromEntries(new URLSearchParams(text));
  const query = Object.fromEntries(queryOf(request));
  const cookies = parseCookie(headers.cookie ?? '');
  // next-auth would take these for a fault of the server's.
  const callbacks = [
    query.callbackUrl,
    ...['', '__Secure-'].map((it) => cookies[`${it}next-auth.callback-url`]),
  ];
  if (callbacks.some((url) => url && !isWebAddress(url))) throw malformed();
  // next-auth would only log a failure to do this.
  if (method === 'POST' && params.action === 'signout') await endSignIn(request);

  const asked: object = {
    method,
    headers,
    body,
    cookies,
    query: { ...query, nextauth: Object.values(params) },
  };
  const options = await authOptions(request);
  // It deals with our callbacks' failures, and throws only at a request that it cannot read.
  await NextAuth(asked as NextApiRequest, response as unknown as NextApiResponse, options).catch(() =>
    Promise.reject(malformed()),
  );
}

export const authRoutes = Router()
  .all('/api/auth/:action', answer)
  .all('/api/auth/:action/:provider', answer);
