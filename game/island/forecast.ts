// How a fight would go, as the cards lie. Players are shown this, and the computer plans by it.
import { at } from './at';
import type { Config } from './config';
import type { Card, Town } from './state';

type Combat = Config['combat'];

/** What is left of the higher card. A fort's walls give its defender back all but one point. */
export function survivorOf(
  combat: Combat,
  high: number,
  low: number,
  isBehindWalls: boolean = false,
): number {
  if (isBehindWalls) return high - 1;
  return combat === 'classic' ? low : high - low;
}

export interface Forecast {
  /** The cards that each side has left. */
  attackers: number;
  defenders: number;
  /** The attackers' cards in the order in which they fought, and then the rest. */
  order: Card[];
}

type Defence = Pick<Town, 'cards' | 'isFort'>;

function fight(
  combat: Combat,
  cards: readonly Card[],
  town: Defence,
  pick: (waiting: Card[], against: number) => number,
): Forecast {
  const line = [...town.cards.slice(1), ...town.cards.slice(0, 1)].map(({ value }) => value);
  const [waiting, order]: [Card[], Card[]] = [[...cards], []];
  let front = 0;
  while (line.length > 0 && (front > 0 || waiting.length > 0)) {
    const defender = at(line, 0);
    if (front === 0) {
      order.push(...waiting.splice(pick(waiting, defender), 1));
      front = at(order, order.length - 1).value;
    }
    if (defender > front) line[0] = survivorOf(combat, defender, front, town.isFort);
    else line.shift();
    front = front > defender ? survivorOf(combat, front, defender) : 0;
  }
  return {
    attackers: waiting.length + Math.sign(front),
    defenders: line.length,
    order: [...order, ...waiting],
  };
}

/** With the cards in the order given. */
export function forecast(combat: Combat, cards: readonly Card[], town: Defence): Forecast {
  return fight(combat, cards, town, () => 0);
}

/** Meets each defender with the lowest card that beats it, or else ties it, or else with the lowest of all. */
export function bestAttack(combat: Combat, cards: readonly Card[], town: Defence): Forecast {
  const rising = cards.toSorted((one, other) => one.value - other.value);
  return fight(combat, rising, town, (waiting, against) => {
    const beats = waiting.findIndex(({ value }) => value > against);
    return beats >= 0
      ? beats
      : Math.max(
          0,
          waiting.findIndex(({ value }) => value === against),
        );
  });
}
