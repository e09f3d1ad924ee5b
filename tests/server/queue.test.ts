import { setImmediate as turn, setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { networkOf } from '@/lib/server/addresses';
import { busyWith, Queue } from '@/lib/server/limits/queue';

const queueOf = (running, waiting = undefined) =>
  new Queue({ running, waiting, refusal: busyWith('things') });
const [hog, other] = [{ address: 'hog' }, { address: 'other' }];

test('an address has its share and no more, and the rest is there for others', async () => {
  const queue = queueOf({ all: 3, address: 2 });
  const end = await queue.enter(hog, 2);
  await expect(queue.enter(hog)).rejects.toThrow('from your address');
  await queue.enter(other);
  await expect(queue.enter({ address: 'third' })).rejects.toThrow('The server is busy');
  end();
  end();
  await turn();
  expect(queue.length).toBe(1);
});

test.each([
  ['another address', other],
  ['a classmate', { address: 'hog', id: 'classmate' }],
])('%s goes ahead of all that a costly sender has waiting', async (_, sender) => {
  const queue = queueOf({ all: 1, address: 1 }, { all: 10, address: 10 });
  const order = [];
  const work = (name) => () => sleep(2).then(() => order.push(name));
  await Promise.all([
    ...[1, 2, 3].map((name) => queue.run({ ...hog, id: 'hog' }, work(name))),
    queue.run(sender, work('other')),
  ]);
  expect(order).toEqual([1, 'other', 2, 3]);
});

test('only so many wait, and one who hangs up makes way', async () => {
  const queue = queueOf({ all: 1, address: 1 }, { all: 10, address: 1 });
  const end = await queue.enter(hog);
  const hangUp = new AbortController();
  const waiting = queue.enter({ ...hog, signal: hangUp.signal });
  await expect(queue.enter(hog)).rejects.toMatchObject({ status: 503, code: 'busy' });
  hangUp.abort(new Error('Gone'));
  await expect(waiting).rejects.toThrow('Gone');
  const next = queue.run(hog, async () => 'done');
  end();
  expect(await next).toBe('done');
});

test('an IPv6 network of 64 bits is one address, and a mapped IPv4 address is itself', () => {
  expect(networkOf('2001:db8:0:1::5')).toBe(networkOf('2001:DB8:0:1:ffff::6'));
  expect(networkOf('2001:db8:0:2::5')).not.toBe(networkOf('2001:db8:0:1::5'));
  expect(networkOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
});
