import { type NextRequest, NextResponse } from 'next/server';
import { withoutPunctuation } from '@/lib/formats/typed';

/**
 * Mends a link that ended a sentence, and gives each page a content security policy. Next reads the nonce from that, and
 * marks its own scripts.
 */
export function proxy(request: NextRequest): NextResponse {
  const meant = withoutPunctuation(request.url);
  if (meant !== request.url) return NextResponse.redirect(meant);
  const nonce = btoa(crypto.randomUUID());
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);
  return NextResponse.next({ request: { headers }, headers: { 'Content-Security-Policy': policy } });
}

export const config = { matcher: '/((?!api/|_next/static/).*)' };
