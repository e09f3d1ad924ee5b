import type { ReactElement } from 'react';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { healthOf, overtimeOf } from '@/game/outbreak/boss/fight';
import { shipOf } from '@/game/outbreak/boss/ships';
import type { State } from '@/game/outbreak/state';
import { useLive } from '../hooks';

/** It counts down the last seconds before the ship leaks. */
const COUNTDOWN = 20;

function selectBoss(state: State): { name?: string; left?: number; full?: number; toGo?: number } {
  const { boss } = state;
  if (!boss) return {};
  const toGo = Math.max(0, Math.ceil(-overtimeOf(state) / TICKS_PER_SECOND));
  return { name: shipOf(boss).name, ...healthOf(boss), toGo: toGo > COUNTDOWN ? undefined : toGo };
}

export function BossBar(): ReactElement | null {
  const { name, left = 0, full = 1, toGo } = useLive(selectBoss);
  if (!name) return null;
  return (
    <div
      role="meter"
      aria-label={name}
      aria-valuenow={left}
      aria-valuemin={0}
      aria-valuemax={full}
      className="pointer-events-none absolute inset-x-[6%] top-6"
    >
      <p className="flex justify-between font-display text-[max(11px,2.2cqw)] font-bold tracking-widest uppercase">
        {name}
        {toGo !== undefined && (
          <span className="text-danger">{toGo > 0 ? `Leaks in ${toGo}` : 'Leaking virus'}</span>
        )}
      </p>
      <div className="h-[max(5px,1.2cqw)] overflow-clip rounded-full bg-night/80 ring ring-line">
        <div className="h-full bg-danger transition-[width]" style={{ width: `${(100 * left) / full}%` }} />
      </div>
    </div>
  );
}
