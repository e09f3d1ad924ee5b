import type { ReactElement } from 'react';
import { Ledger, type LedgerRow } from '@/components/shell/play/Ledger';
import { Art } from '@/components/stage/ArtSheet';
import { totalOf } from '@/game/kuvid/config';
import { ELEMENTS, nameOf } from '@/game/elements/elements';
import { catchCount, collectionSeconds, timeBonus } from '@/game/kuvid/score';
import type { State } from '@/game/kuvid/state';
import { moleculeOf } from './art/pieces';
import { useField } from './hooks';

/** Earth's fate goes by the share of the sky's molecules that were collected. */
export function describeOutcome(state: State): string {
  const percent = Math.floor((100 * catchCount(state)) / totalOf(state.config, 'Molecules'));
  const fate =
    percent >= 50
      ? 'Earth is cured'
      : percent >= 25
        ? 'Earth is on the mend'
        : percent >= 5
          ? 'Earth holds on'
          : 'Earth is still sick';
  return `${fate}: you caught ${percent}% of the sky`;
}

export function Summary(): ReactElement {
  const { state } = useField();
  const { atomsFired } = state;
  const catches = catchCount(state);
  const rows: LedgerRow[] = [
    ['Efficiency', state.collected.toFixed(2), `${catches} ${catches === 1 ? 'catch' : 'catches'}`],
    [
      'Time bonus',
      `+ ${timeBonus(state).toFixed(3)}`,
      catches > 0 ? `1 ÷ ${collectionSeconds(state).toFixed(1)} s` : '',
    ],
    [
      'Accuracy',
      atomsFired > 0 ? `${Math.round((100 * catches) / atomsFired)}%` : '–',
      `${catches} of ${atomsFired} fired`,
    ],
  ];
  return (
    <div className="grid content-between gap-3 short:gap-1">
      <div className="grid grid-cols-4 gap-1.5">
        {ELEMENTS.map((element) => (
          <div
            key={element}
            role="img"
            aria-label={`${nameOf(element)} molecules collected: ${state.catches[element]}`}
            className="grid justify-items-center rounded-xl bg-night/60 pb-1.5"
          >
            <Art sprite={moleculeOf(state.config, element)} className="size-16 short:size-11" />
            <span className="font-display text-xl font-bold">{state.catches[element]}</span>
          </div>
        ))}
      </div>
      <Ledger rows={rows} />
    </div>
  );
}
