import type { ReactElement } from 'react';
import { withCommas } from '@/game/engine/math';
import { firstWaveOf, isBossWave, titleOf } from '@/game/outbreak/course';
import { describeGoal } from '@/game/outbreak/goals';
import { seconds } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { versionOf } from '@/game/outbreak/versions';
import { useLive } from '../hooks';
import { describeLoss } from '../outcome';

const TITLE_TICKS = seconds(2.2);
const GOAL_TICKS = seconds(3.5);
/** The last catch has the field to itself for this long. */
const VERDICT_TICKS = seconds(0.9);

type Words = { above?: string; title?: string; below?: string };

function verdictOf({ level, wave, landings, payout, isCured, tally }: State): Words {
  const ship = level ? tally.bosses > 0 && 'The ship' : isBossWave(wave) && titleOf(wave);
  const title =
    isCured && !level
      ? 'Earth is cured'
      : ship
        ? `${ship} is down`
        : landings === 0
          ? 'Clean sweep'
          : 'Wave cleared';
  return { title, below: payout > 0 ? `Bonus +${withCommas(payout)}` : undefined };
}

function selectWords(state: State): Words {
  const { phase, wave, tick, phaseAt, config, ending, level, tally } = state;
  // A countdown may stand in this place until the first tick.
  if (tick === 0) return {};
  if (ending) return { title: describeLoss(state) };
  if (phase === 'cleared') return tick - phaseAt < VERDICT_TICKS ? {} : verdictOf(state);
  if (phase !== 'playing') return {};
  // The first level speaks through its tip alone.
  if (level)
    return tick > GOAL_TICKS || tally.shots > 0 || config.level === 1
      ? {}
      : { title: level.name, below: describeGoal(level.goal) };
  if (tick - phaseAt > TITLE_TICKS) return {};
  const { name, text } = versionOf(state).twists[config.twist];
  const below = config.twist !== 'none' && wave === firstWaveOf(config) ? `${name}: ${text}` : undefined;
  return { above: `Wave ${wave}`, title: titleOf(wave), below };
}

/** A wave's title as it begins, and its verdict as it ends. It stands low, clear of the lattices. */
export function WaveBanner(): ReactElement | null {
  const { above, title, below } = useLive(selectWords);
  if (!title) return null;
  return (
    <p key={title} className="outbreak-banner bottom-[30%] px-3">
      <span className="block text-[max(12px,0.36em)] tracking-[0.3em] text-accent uppercase">{above}</span>
      {title}
      <span className="block text-[max(14px,0.45em)] text-warning">{below}</span>
    </p>
  );
}
