import { randomUUID } from 'node:crypto';

export const PASSWORD = 'correct horse';

/** A client with cookies of its own. */
export class Visitor {
  cookies = new Map();

  constructor(site, headers = {}) {
    this.site = site;
    this.headers = headers;
  }

  get cookie() {
    return [...this.cookies].map((pair) => pair.join('=')).join('; ');
  }

  /** A string or a stream is sent as it is, and anything else as JSON. */
  async send(method, path, body = undefined, headers = {}) {
    const response = await fetch(this.site.url + path, {
      method,
      redirect: 'manual',
      duplex: 'half',
      headers: { 'content-type': 'application/json', cookie: this.cookie, ...this.headers, ...headers },
      body: typeof body === 'string' || body instanceof ReadableStream ? body : JSON.stringify(body),
    });
    for (const line of response.headers.getSetCookie())
      this.cookies.set(...line.match(/^(.*?)=([^;]*)/).slice(1));
    const text = await response.text();
    const isJson = text && response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  async get(path) {
    return (await this.send('GET', path)).body;
  }

  /** Gives next-auth's error, or null. */
  async signIn(name, password = PASSWORD, headers = {}) {
    const form = { ...(await this.get('/api/auth/csrf')), name, password, json: 'true' };
    const { body } = await this.send('POST', '/api/auth/callback/credentials', form, headers);
    return new URL(body.url).searchParams.get('error');
  }

  async signUp(name = `Player ${randomUUID().slice(0, 8)}`) {
    const { status, body } = await this.send('POST', '/api/accounts', { name, password: PASSWORD });
    if (status !== 201) throw new Error(body.error.message);
    return Object.assign(this, body);
  }
}
