import type { ReactElement } from 'react';
import { Ledger, type LedgerRow } from '@/components/shell/play/Ledger';
import { withCommas } from '@/game/engine/math';
import { describeGoal } from '@/game/outbreak/campaign/goals';
import { levelOf } from '@/game/outbreak/campaign/levels';
import { UPGRADES } from '@/game/outbreak/upgrades';
import { UpgradeIcon } from './art/UpgradeIcon';
import { GoalList } from './campaign/GoalList';
import { useField } from './hooks';

export function Summary(): ReactElement {
  const { score, tally, upgrades, config } = useField().state;
  const level = levelOf(config);
  const { shots, misses } = tally;
  const rows: LedgerRow[] = [
    ['Hits', withCommas(score - tally.bonus), `${tally.molecules} molecules, ${tally.bankedHits} banks`],
    ['Bonuses', `+ ${withCommas(tally.bonus)}`, `clean waves ${tally.cleanWaves}, bosses ${tally.bosses}`],
    [
      'Accuracy',
      shots > 0 ? `${Math.round((100 * (shots - misses)) / shots)}%` : '–',
      `${shots - misses} of ${shots}`,
    ],
    ['Longest chain', tally.longestChain],
    ['Largest catch', tally.largestCatch],
  ];
  return (
    <div className="grid content-between gap-2 short:gap-1">
      {level && (
        <div className="rounded-xl bg-night/60 p-3 short:p-2">
          <p className="font-semibold text-warning">{describeGoal(level.goal)}</p>
          <GoalList className="text-base" />
          <p className="mt-1 text-sm text-dim">{level.tip}</p>
        </div>
      )}
      <Ledger rows={level ? rows.slice(0, 3) : rows} />
      <div className="flex flex-wrap gap-1">
        {upgrades.map((id) => (
          <span key={id} role="img" aria-label={UPGRADES[id].name} title={UPGRADES[id].name}>
            <UpgradeIcon id={id} className="size-8 short:size-6" />
          </span>
        ))}
      </div>
    </div>
  );
}
