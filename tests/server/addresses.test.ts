import { afterEach, expect, test, vi } from 'vitest';

const ipv4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

async function addressFor(host, listening, interfaces, isContainer = false) {
  vi.resetModules();
  vi.doMock('node:os', () => ({ networkInterfaces: () => interfaces }));
  vi.doMock('is-inside-container', () => ({ default: () => isContainer }));
  vi.doMock('@/lib/server/settings', () => ({ settings: () => ({ host: listening, PORT: 3000 }) }));
  const { addressForFriends } = await import('@/lib/server/addresses');
  return addressForFriends({ host });
}

afterEach(() => {
  for (const name of ['node:os', 'is-inside-container', '@/lib/server/settings']) vi.doUnmock(name);
  vi.resetModules();
});

const LAPTOP = { lo: ipv4('127.0.0.1', true), docker0: ipv4('172.17.0.1'), wlan0: ipv4('192.168.1.20') };

test.each([
  ['localhost:3000', '0.0.0.0', LAPTOP, 'http://192.168.1.20:3000'],
  ['127.0.0.1:3000', '::', { lo: LAPTOP.lo, eth0: ipv4('10.0.0.5') }, 'http://10.0.0.5:3000'],
  ['localhost:3000', 'localhost', LAPTOP, undefined],
  ['localhost:3000', '0.0.0.0', { lo: LAPTOP.lo }, undefined],
  ['arcade.example', '0.0.0.0', LAPTOP, undefined],
])('a host at %s, with the server on %s, gets an address that friends can open', async (...given) => {
  expect(await addressFor(...given.slice(0, 3))).toBe(given[3]);
});

test('a container’s own address is given to no one', async () => {
  expect(await addressFor('localhost:3000', '0.0.0.0', { eth0: ipv4('172.17.0.2') }, true)).toBeUndefined();
});
