import { expect, test } from 'vitest';
import { salaryOf } from '@/game/boxes/salary';
import { world } from './world';

const EMPIRE = { mode: 'standard', bases: 48, yellow: 'computer' };
const ofType = (events, type) => events.filter((event) => event.type === type);

test('a computer spends all that it has, in a burst, the moment it is paid', () => {
  const { state, yellow, events, wait } = world({ yellow: 'computer' });
  const spendings = [];
  wait(16, () => {
    const bought = ofType(events.splice(0), 'bought');
    const cost = bought.reduce((sum, { kind }) => sum + (kind === 'armored' ? 20 : 10), 0);
    if (cost > 0) spendings.push([state.clock, cost, yellow.money]);
  });
  expect(spendings).toEqual([
    [1, 100, 0],
    [300, 200, 0],
    [600, 200, 0],
    [900, 200, 0],
  ]);
});

test('among 48 bases a computer puts walls on four free ones a salary', () => {
  const { state, wait } = world(EMPIRE);
  wait(5);
  const walls = state.boxes.filter(({ kind }) => kind === 'wall');
  const under = walls.map(({ x, y }) => state.bases.find((base) => Math.hypot(base.x - x, base.y - y) < 50));
  expect(under.map((base) => base?.seat)).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
  expect(new Set(under).size).toBe(8);
});

/** Red holds so many bases, counted from the left, as Yellow's first salary comes. */
function holding(count) {
  const match = world(EMPIRE);
  match.wait(299 / 60);
  const held = match.state.bases.toSorted((a, b) => a.x - b.x).slice(0, count);
  for (const base of held) base.seat = 0;
  const army = match.state.boxes.filter(({ kind }) => kind !== 'wall');
  match.wait(1 / 60);
  return { ...match, held, army };
}

test('15 bases draw no teleport', () => {
  expect(ofType(holding(15).events, 'teleported')).toEqual([]);
});

test('16 bases draw a computer’s whole army, but not its walls, and not again for 20 s', () => {
  const { state, events, held, army, wait } = holding(16);
  expect(ofType(events, 'teleported')).toMatchObject([{ seat: 1, onto: 0 }]);
  expect(army.length).toBeGreaterThan(2);
  for (const { x, y } of army)
    expect(Math.min(...held.map((base) => Math.hypot(base.x - x, base.y - y)))).toBeLessThan(30);
  for (const { kind, x } of state.boxes) if (kind === 'wall') expect(x).toBeGreaterThan(600);
  const holdOn = () => held.forEach((base) => (base.seat = 0));
  wait(19.9, holdOn);
  expect(ofType(events, 'teleported')).toHaveLength(1);
  wait(5.1, holdOn);
  expect(ofType(events, 'teleported').length).toBeGreaterThan(1);
});

test.each([
  ['ranged', 'regular'],
  ['armored', 'ranged'],
])('against a crowd of %s, a hard computer moves up to it and buys %s', (kind, counter) => {
  for (const seed of [1, 2, 3]) {
    const { state, put, events, wait } = world({ yellow: 'computer', strength: 'hard' }, seed);
    wait(0.1);
    state.boxes.length = 0;
    for (let index = 0; index < 25; index++)
      put(0, kind, 300 + 13 * (index % 5), 400 + 13 * Math.floor(index / 5)).arrivesAt = 1000;
    events.length = 0;
    wait(4.9);
    const [first] = ofType(events, 'bought');
    expect(first.kind).toBe(counter);
    expect(Math.hypot(first.x - 326, first.y - 426)).toBeLessThan(380);
  }
});

test.each([
  ['easy', 'computer', 0, 160],
  ['hard', 'computer', 0, 280],
  ['hard', 'human', 50, 200],
  ['hard', 'human', 80, 140],
  ['hard', 'human', 200, 40],
])('with %s computers, a %s with a population of %i is paid $%i', (strength, yellow, population, pay) => {
  const { state } = world({ strength, yellow, blue: 'computer' });
  state.players[1].counts.regular = population;
  expect(salaryOf(state, 1)).toBe(pay);
});
