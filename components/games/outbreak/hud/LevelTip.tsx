import type { ReactElement } from 'react';
import { seconds } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { useLive } from '../hooks';

const TIP_TICKS = seconds(9);

const selectTip = ({ level, tick, tally, phase }: State): { tip?: string } => ({
  tip: phase === 'playing' && (tick < TIP_TICKS || tally.shots === 0) ? level?.tip : undefined,
});

/** A level's one line. */
export function LevelTip(): ReactElement | null {
  const { tip } = useLive(selectTip);
  return tip ? <p className="outbreak-hint wrap-anywhere">{tip}</p> : null;
}
