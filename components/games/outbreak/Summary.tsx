import type { ReactElement } from 'react';
import { Ledger, type LedgerRow } from '@/components/shell/play/Ledger';
import { withCommas } from '@/game/engine/math';
import { describeGoal } from '@/game/outbreak/goals';
import { upgradeOf } from '@/game/outbreak/versions';
import { counted } from '@/lib/formats/plural';
import { UpgradeIcon } from './art/UpgradeIcon';
import { GoalList } from './campaign/GoalList';
import { useField } from './hooks';

export function Summary(): ReactElement {
  const { state } = useField();
  const { score, tally, upgrades, level } = state;
  const { shots, misses } = tally;
  const rows: LedgerRow[] = [
    ['Hits', withCommas(score - tally.bonus), counted(tally.molecules, 'molecule')],
    ['Bonuses', `+ ${withCommas(tally.bonus)}`],
    ['Largest catch', tally.largestCatch],
    [
      'Accuracy',
      shots > 0 ? `${Math.round((100 * (shots - misses)) / shots)}%` : '–',
      `${shots - misses} of ${shots}`,
    ],
    ['Longest chain', tally.longestChain],
  ];
  return (
    <div className="grid content-between gap-2 short:gap-1">
      {level && state.ending !== 'won' && (
        <div className="rounded-xl bg-night/60 p-3 short:p-2">
          <p className="font-semibold text-warning">{describeGoal(level.goal)}</p>
          <GoalList className="text-base" />
          {level.tip && <p className="mt-1 text-sm text-dim">{level.tip}</p>}
        </div>
      )}
      <Ledger rows={level ? rows.slice(0, 3) : rows} />
      <div className="flex flex-wrap gap-1">
        {upgrades.map((id) => {
          const { name, family } = upgradeOf(state, id);
          return (
            <span key={id} role="img" aria-label={name} title={name}>
              <UpgradeIcon id={id} family={family} className="size-8 short:size-6" />
            </span>
          );
        })}
      </div>
    </div>
  );
}
