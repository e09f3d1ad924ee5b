import type { ReactElement } from 'react';
import { Ledger, type LedgerRow } from '@/components/shell/play/Ledger';
import { Art } from '@/components/stage/ArtSheet';
import { sumOf } from '@/game/engine/math';
import { describeLoadout } from '@/game/recoil/config';
import { recoil } from '@/game/recoil/definition';
import { ENEMIES } from '@/game/recoil/measures';
import { REFITS } from '@/game/recoil/weapons';
import { counted } from '@/lib/formats/plural';
import { ENEMY_ART } from './art';
import { useField } from './hooks';
import { REFIT_WORDS } from './refit-words';

export function Summary(): ReactElement {
  const { kills, score, collected, bestMultiplier, config, rules, refits } = useField().state;
  const kinds = rules.enemyKinds;
  const shards: LedgerRow = [
    `Points for ${counted(collected.count, 'shard')}`,
    recoil.formatScore(collected.points),
  ];
  const rows: LedgerRow[] = [
    [
      `Points for ${counted(
        sumOf(kinds, (kind) => kills[kind]),
        'kill',
      )}`,
      recoil.formatScore(score - collected.points),
    ],
    ...(rules.hasShards ? [shards] : []),
    ['Best multiplier', `×${bestMultiplier}`],
    ['Guns', describeLoadout(config)],
  ];
  const bought = REFITS.filter((refit) => refits.includes(refit)).map(
    (refit) => `${refits.filter((each) => each === refit).length} ${REFIT_WORDS[refit].name}`,
  );
  if (bought.length > 0) rows.push(['Refits', bought.join(' · ')]);
  return (
    <div className="grid content-between gap-3 short:gap-1">
      <div className="grid grid-cols-4 gap-1.5">
        {kinds.map((kind) => (
          <div
            key={kind}
            role="img"
            aria-label={`${ENEMIES[kind].name} kills: ${kills[kind]}`}
            className="flex items-center justify-center rounded-xl bg-night/60 pr-1.5"
          >
            <Art sprite={ENEMY_ART[kind]} className="size-9 shrink-0 short:size-7" />
            <span className="font-display font-bold">{kills[kind]}</span>
          </div>
        ))}
      </div>
      <Ledger rows={rows} />
    </div>
  );
}
