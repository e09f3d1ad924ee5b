import type { ReactElement } from 'react';
import { Ledger, type LedgerRow } from '@/components/shell/play/Ledger';
import { at } from '@/game/island/at';
import { formatTicks } from '@/lib/formats/time';
import { POINTS, scoreParts } from '@/game/island/score';
import { HUMAN, type State } from '@/game/island/state';
import { townsOf } from '@/game/island/towns';
import { SealIcon } from './art/marks';
import { nameOf } from './art/palette';
import { useField } from './hooks';

export function describeEnding(state: State): string {
  const { ending } = state;
  if (!ending) return 'Your last town has fallen';
  if (ending.winner === null) return 'Time is up: a dead heat';
  const name = nameOf(state, ending.winner);
  if (ending.winner === HUMAN && (state.config.people ?? 1) === 1)
    return ending.by === 'time' ? 'Time is up, and you win' : 'The island is yours';

  return ending.by === 'time' ? `Time is up, and ${name} wins` : `${name} has taken the island`;
}

export function Summary(): ReactElement {
  const { state } = useField();
  const { towns, win, bonus } = scoreParts(state);
  const { townsTaken, duelsWon, duelsLost } = state.tally;
  const { attacks, attacksWon } = at(state.players, HUMAN);
  const rows: LedgerRow[] = [
    ['Towns held', towns, `${townsOf(state, HUMAN).length} × ${POINTS.town}, after taking ${townsTaken}`],
    ['Victory', `+ ${win}`],
    state.rules.paceBonus === null
      ? ['Seconds left', `+ ${bonus}`, win ? '' : 'only for a win']
      : [
          'Swift and sure',
          `+ ${bonus}`,
          bonus
            ? `${formatTicks(state.tick)}, ${attacksWon} of ${attacks} attacks won`
            : 'only for a conquest',
        ],
    ['Duels', `${duelsWon} – ${duelsLost}`, 'won and lost'],
  ];
  return (
    <div className="grid content-between gap-3 short:gap-1">
      <ul className="grid auto-cols-fr grid-flow-col gap-1.5">
        {state.players.map(({ seat, isOut }) => (
          <li key={seat} className="grid justify-items-center rounded-xl bg-night/60 py-2 text-sm short:py-1">
            <SealIcon seat={seat} className="size-10 short:size-6" />
            <b className="font-display">{nameOf(state, seat)}</b>
            <span className="text-xs text-dim">
              {isOut ? 'Out' : `${townsOf(state, seat).length} of ${state.towns.length}`}
            </span>
          </li>
        ))}
      </ul>
      <Ledger rows={rows} />
    </div>
  );
}
