import type { ReactElement, ReactNode } from 'react';
import { Key } from '@/components/shell/KeyHint';
import type { Lesson, Tutorial } from '@/components/shell/tutorial/lesson';
import { at } from '@/game/island/at';
import type { Event } from '@/game/island/commands';
import { regionsHeld } from '@/game/island/regions';
import { type Card, HUMAN, type State } from '@/game/island/state';
import type { Device } from '@/lib/client/input/device';

/** On Gull Isle. */
const GULLHAVEN = 0;
const MILLBROOK = 2;
const BRINEMOUTH = 6;
const HIGHKEEP = 14;
const RIVAL = 1;

function topUp(state: State, pile: Card[], count: number, value: number): void {
  while (pile.length < count) pile.push({ id: state.nextId++, value: value + (pile.length % 3) });
}

const isQuiet = ({ carriers }: State): boolean => carriers.length === 0;

function say(pointer: string, buttons: ReactNode): Lesson['Text'] {
  return function Text({ device }: { device: Device }): ReactElement {
    if (device === 'touch') return <>{pointer}</>;
    return (
      <>
        {pointer} <span className="text-dim">{buttons}</span>
      </>
    );
  };
}

const lessons: Lesson<State, Event>[] = [
  {
    title: 'Station a card',
    Text: say(
      'Drag a card from your hand onto Gullhaven, your blue town.',
      <>
        Or press <Key of="pick" />, then <Key of="town" />.
      </>,
    ),
    highlight: ['hand'],
    isDone: ({ towns }) => at(towns, GULLHAVEN).cards.length > 0,
  },
  {
    title: 'Build a garrison',
    Text: say(
      'The first card stays on guard. Select two more, and put them there together.',
      <>
        <Key of="hand" /> selects the whole hand.
      </>,
    ),
    highlight: ['hand'],
    isDone: ({ towns }) => at(towns, GULLHAVEN).cards.length > 2,
  },
  {
    title: 'Take a town',
    Text: say(
      'Drag from Gullhaven to an empty town to send its spare cards.',
      <>
        Or <Key of="town" /> on it, move the cursor, and <Key of="town" /> again.
      </>,
    ),
    isDone: ({ tally }) => tally.townsTaken > 0,
  },
  {
    title: 'Hold a region',
    Text: say('Take all three towns of Westmark, for an extra card at each draw.', null),
    isDone: (state) => regionsHeld(state, HUMAN) > 0,
  },
  {
    title: 'Attack',
    Text: say('Crimson has seized Highkeep. Send Millbrook’s cards against it, and watch them duel.', null),
    begin(state) {
      Object.assign(at(state.towns, HIGHKEEP), { owner: RIVAL, isFort: false, cards: [] });
      topUp(state, at(state.towns, HIGHKEEP).cards, 2, 2);
    },
    beforeTick(state) {
      const town = at(state.towns, MILLBROOK);
      if (town.owner === HUMAN && isQuiet(state)) topUp(state, town.cards, 6, 4);
    },
    isDone: ({ towns }) => at(towns, HIGHKEEP).owner === HUMAN,
  },
];

export const tutorial: Tutorial<State, Event> = {
  changes: { rivals: 1, speed: 150 },
  beforeTick(state) {
    // The rival only waits, its home never falls, and the clock gets back each minute that passes.
    Object.assign(at(state.players, RIVAL), { placeAt: state.tick + 2, sendAt: state.tick + 2 });
    topUp(state, at(state.towns, BRINEMOUTH).cards, 3, 8);
    if (state.tick % 3600 === 0 && state.tick > 0) state.config.seconds += 60;
    topUp(state, at(state.players, HUMAN).hand, 3, 3);
  },
  lessons,
  farewell:
    'To send only some cards, choose their town and then the cards. Grab empty towns early, finish regions, and attack where it says that you would win. Forts fall only to high cards. The last player left wins.',
};
