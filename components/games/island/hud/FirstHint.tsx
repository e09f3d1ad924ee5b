import type { ReactElement } from 'react';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { HUMAN, type State } from '@/game/island/state';
import { townName, townsOf } from '@/game/island/towns';
import { useLive } from '../hooks';

const SECONDS = 45;

function selectAdvice(state: State): { advice?: string } {
  const [home] = townsOf(state, HUMAN);
  const hasSent = state.tally.townsTaken > 0 || state.carriers.some(({ owner }) => owner === HUMAN);
  if (!home || hasSent || state.tick > SECONDS * TICKS_PER_SECOND) return {};
  const name = townName(state, home.id);
  if (home.cards.length === 0) return { advice: `Drag a card from your hand onto ${name}, your blue town.` };
  if (home.cards.length === 1) return { advice: 'That one stays on guard. Place another.' };
  return { advice: `Now drag from ${name} to an empty town, to take it.` };
}

/** The opening moves, until a newcomer has made them. */
export function FirstHint(): ReactElement | null {
  const { advice } = useLive(selectAdvice);
  if (!advice) return null;
  return (
    <p className="pointer-events-none absolute inset-x-2 bottom-2 mx-auto w-fit rounded-2xl bg-night/85 px-3 py-1 text-center font-semibold compact:text-xs">
      {advice}
    </p>
  );
}
