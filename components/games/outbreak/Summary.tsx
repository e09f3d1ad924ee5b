import type { ReactElement } from 'react';
import { Ledger, type LedgerRow } from '@/components/shell/play/Ledger';
import { withCommas } from '@/game/engine/math';
import { UPGRADES } from '@/game/outbreak/upgrades';
import { UpgradeIcon } from './art/UpgradeIcon';
import { useField } from './hooks';

export function Summary(): ReactElement {
  const { score, tally, upgrades } = useField().state;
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
      <Ledger rows={rows} />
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
