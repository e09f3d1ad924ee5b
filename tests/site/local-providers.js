// Loaded into a server under test. Sends what it asks of GitHub and Google to a mock on loopback, as /<host>/<path>.
import http from 'node:http';
import https from 'node:https';

const toMock = (address) => String(address).replace('https://', `${process.env.PROVIDER_MOCK}/`);
const realFetch = fetch;

https.request = (address, options) => http.request(toMock(address), options);
globalThis.fetch = (address, options) =>
  realFetch(typeof address === 'string' ? toMock(address) : address, options);
