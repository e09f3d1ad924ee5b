import type { ReactElement } from 'react';
import { Ledger, type LedgerRow } from '@/components/shell/play/Ledger';
import { Art } from '@/components/stage/ArtSheet';
import { sumOf } from '@/game/engine/math';
import { describeLoadout } from '@/game/recoil/config';
import { recoil } from '@/game/recoil/definition';
import { ENEMIES, ENEMY_KINDS } from '@/game/recoil/measures';
import { ENEMY_ART } from './art';
import { useField } from './hooks';

export function Summary(): ReactElement {
  const { kills, score, bestMultiplier, config } = useField().state;
  const bare = sumOf(ENEMY_KINDS, (kind) => kills[kind] * ENEMIES[kind].points);
  const rows: LedgerRow[] = [
    ['Kills', recoil.formatScore(bare)],
    [`Multiplier, at best ×${bestMultiplier}`, `+ ${recoil.formatScore(score - bare)}`],
    ['Guns', describeLoadout(config)],
  ];
  return (
    <div className="grid content-between gap-3 short:gap-1">
      <div className="grid grid-cols-4 gap-1.5">
        {ENEMY_KINDS.map((kind) => (
          <div
            key={kind}
            role="img"
            aria-label={`${ENEMIES[kind].name} kills: ${kills[kind]}`}
            className="grid justify-items-center rounded-xl bg-night/60 pb-1.5"
          >
            <Art sprite={ENEMY_ART[kind]} className="size-14 short:size-11" />
            <span className="font-display text-xl font-bold">{kills[kind]}</span>
          </div>
        ))}
      </div>
      <Ledger rows={rows} />
    </div>
  );
}
