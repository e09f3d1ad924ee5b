import clsx from 'clsx';
import { LifeBuoy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Count, Meter } from '@/components/shell/hud/Readout';
import { withCommas } from '@/game/engine/math';
import { MAX_INFECTION } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { hasNet } from '@/game/outbreak/chain';
import { lastWaveOf } from '@/game/outbreak/course';
import { upgradeOf } from '@/game/outbreak/versions';
import { UpgradeIcon } from '../art/UpgradeIcon';
import { GoalList } from '../campaign/GoalList';
import { useEntities, useField, useLive } from '../hooks';

const DANGEROUS = 70;
const LABEL = 'eyebrow text-[11px] compact:tracking-wide';

const selectScore = ({ score }: State): { score: number } => ({ score });
const selectChain = (state: State): { multiplier: number; top: number; isNetted: boolean } => ({
  multiplier: state.multiplier,
  top: state.tuning.maxMultiplier,
  isNetted: hasNet(state),
});
const selectCourse = ({
  wave,
  config,
  infection,
}: State): { wave: number; last: number; infection: number } => ({
  wave,
  last: lastWaveOf(config),
  infection,
});
const selectUpgrades = ({ upgrades }: State): string[] => upgrades;

function Score(): ReactElement {
  const { score } = useLive(selectScore);
  return (
    <div role="img" aria-label={`Score: ${score}`} className="portrait:min-w-24 portrait:flex-1">
      <div className={LABEL}>Score</div>
      <div className="font-display text-4xl leading-none font-extrabold text-accent compact:text-xl compact:leading-none">
        {withCommas(score)}
      </div>
    </div>
  );
}

function Chain(): ReactElement {
  const { multiplier, top, isNetted } = useLive(selectChain);
  const colour = multiplier === top ? 'text-warning' : multiplier > 1 ? 'text-ink' : 'text-dim';
  return (
    <div role="img" aria-label={`Multiplier: ${multiplier}`} className={clsx('portrait:w-16', colour)}>
      <div className={`${LABEL} portrait:hidden`}>Chain</div>
      <div className="flex items-center gap-1 portrait:justify-center">
        <Count
          value={`×${multiplier}`}
          className="text-6xl leading-none font-black! compact:text-2xl compact:leading-none"
        />
        {isNetted && <LifeBuoy className="size-6 compact:size-3.5" />}
      </div>
      <div data-meter className="mt-1 flex h-2 gap-0.5 compact:h-1.5 compact:gap-px">
        {Array.from({ length: top }, (_, index) => (
          <span
            key={index}
            className={clsx('flex-1 rounded-xs', index < multiplier ? 'bg-current' : 'bg-line')}
          />
        ))}
      </div>
    </div>
  );
}

function Course(): ReactElement {
  const { wave, last, infection } = useLive(selectCourse);
  const { level } = useField().state;
  const isDire = infection >= DANGEROUS;
  return (
    <div className="grid gap-4 compact:landscape:gap-1 portrait:flex-1 portrait:gap-0">
      {level ? (
        <GoalList className="text-xl compact:text-xs" />
      ) : (
        <div
          role="img"
          aria-label={`Wave: ${wave}`}
          className="flex items-baseline justify-between gap-1 portrait:leading-none"
        >
          <span className={LABEL}>Wave</span>
          <span className="font-display text-xl font-bold compact:text-xs compact:leading-none">
            {wave} {wave <= last && <span className="text-dim">/ {last}</span>}
          </span>
        </div>
      )}
      {(!level || level.goal.bosses || infection > 0) && (
        <Meter label="Infection" value={infection} max={MAX_INFECTION}>
          <div className="flex items-baseline justify-between gap-1">
            <span className={LABEL}>Infection</span>
            <span className={clsx('font-display text-xl font-bold compact:text-xs', isDire && 'text-danger')}>
              {infection}%
            </span>
          </div>
          <div className="h-2.5 overflow-clip rounded-full bg-line compact:h-1.5">
            <div
              data-meter
              style={{ width: `${infection}%` }}
              className={clsx('h-full transition-[width]', isDire ? 'bg-danger' : 'bg-[#c2d94a]')}
            />
          </div>
        </Meter>
      )}
    </div>
  );
}

function Upgrades(): ReactElement | null {
  const { state } = useField();
  const upgrades = useEntities(selectUpgrades);
  if (upgrades.length === 0) return null;
  return (
    <ul aria-label="Upgrades" className="flex flex-wrap gap-1.5 compact:gap-0.5 portrait:hidden">
      {upgrades.map((id) => {
        const { name, text, family } = upgradeOf(state, id);
        return (
          <li key={id} title={`${name}: ${text}`}>
            <UpgradeIcon id={id} family={family} className="size-9 compact:size-5" />
            <span className="sr-only">{name}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function Status({ menu }: { menu: ReactNode }): ReactElement {
  return (
    <div className="hud-panel flex w-full max-w-60 flex-col gap-5 justify-self-end p-5 [grid-area:status] compact:landscape:gap-2 compact:landscape:p-2 portrait:max-w-none portrait:flex-row portrait:items-center portrait:gap-3 portrait:rounded-none portrait:border-x-0 portrait:border-t-0 portrait:p-1 portrait:pl-3">
      <Score />
      <Chain />
      <Course />
      <Upgrades />
      {menu}
    </div>
  );
}
