import type { ReactElement } from 'react';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { withCommas } from '@/game/engine/math';
import { ENRAGE_TICKS, healthOf } from '@/game/outbreak/boss/fight';
import { shipOf } from '@/game/outbreak/boss/ships';
import { describeGoal } from '@/game/outbreak/campaign/goals';
import { levelOf } from '@/game/outbreak/campaign/levels';
import { firstWaveOf } from '@/game/outbreak/config';
import { seconds } from '@/game/outbreak/measures';
import { CLEAN_WAVE_POINTS } from '@/game/outbreak/run';
import type { State } from '@/game/outbreak/state';
import { TWISTS } from '@/game/outbreak/twists';
import { isBossWave, titleOf } from '@/game/outbreak/waves';
import { useLive } from '../hooks';

const TITLE_TICKS = seconds(2.2);
const TIP_TICKS = seconds(9);
const GOAL_TICKS = seconds(3.5);
/** The boss's bar counts down the last seconds before it enrages. */
const COUNTDOWN = 20;

type Words = { above?: string; title?: string; below?: string };

function selectWords({ phase, wave, tick, phaseAt, landings, config, ending }: State): Words {
  const level = levelOf(config);
  // A countdown may stand in this place until the first tick.
  if (tick === 0) return {};
  if (ending) return { title: { infected: 'Earth has fallen', failed: 'Goal missed' }[ending as string] };
  if (level && phase === 'playing')
    return tick > GOAL_TICKS
      ? {}
      : { above: `Level ${config.level}`, title: level.name, below: describeGoal(level.goal) };
  if (phase === 'cleared') {
    const title = isBossWave(wave)
      ? `${titleOf(wave)} is down`
      : landings === 0
        ? 'Clean wave'
        : 'Wave cleared';
    return {
      title,
      below:
        landings === 0 ? `Nothing landed: +${withCommas(CLEAN_WAVE_POINTS * wave)}` : `${landings} landed`,
    };
  }
  if (phase !== 'playing' || tick - phaseAt > TITLE_TICKS) return {};
  const { name, text } = TWISTS[config.twist];
  const below = config.twist !== 'none' && wave === firstWaveOf(config) ? `${name}: ${text}` : undefined;
  return { above: `Wave ${wave}`, title: titleOf(wave), below };
}

/** A wave's title as it begins, and its verdict as it ends. */
export function WaveBanner(): ReactElement | null {
  const { above, title, below } = useLive(selectWords);
  if (!title) return null;
  return (
    <p key={title} className="outbreak-banner top-[46%] px-3 short:top-[18%]">
      <span className="block text-[max(12px,0.36em)] tracking-[0.3em] text-accent uppercase">{above}</span>
      {title}
      <span className="block text-[max(15px,0.45em)] text-warning">{below}</span>
    </p>
  );
}

function selectBoss({ boss, tick, phaseAt }: State): {
  name?: string;
  left?: number;
  full?: number;
  toGo?: number;
} {
  if (!boss) return {};
  const toGo = Math.max(0, Math.ceil((ENRAGE_TICKS - tick + phaseAt) / TICKS_PER_SECOND));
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

const selectTip = ({ config, tick }: State): { tip?: string } => ({
  tip: tick < TIP_TICKS ? levelOf(config)?.tip : undefined,
});

export function LevelTip(): ReactElement | null {
  const { tip } = useLive(selectTip);
  return tip ? <p className="outbreak-hint">{tip}</p> : null;
}
