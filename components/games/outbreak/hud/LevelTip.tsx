import { Pointer } from 'lucide-react';
import type { ReactElement } from 'react';
import { HANGING_TICKS } from '@/game/outbreak/lattice/motion';
import { seconds } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { useField, useLive } from '../hooks';

const TIP_TICKS = seconds(9);

function selectTip({ level, config, tick, tally, lattices, phase }: State): {
  tip?: string;
  isPointing: boolean;
} {
  const isDue = phase === 'playing' && (tick < TIP_TICKS || tally.shots === 0);
  const isPointing = config.level === 1 && lattices.length > 0 && tally.shots === 0 && tick > HANGING_TICKS;
  return { tip: isDue ? level?.tip : undefined, isPointing };
}

/** A level's one line. Before the campaign's first shot, a hand also taps the place to aim at. */
export function LevelTip(): ReactElement | null {
  const { tip, isPointing } = useLive(selectTip);
  const { isWatched } = useField();
  if (!tip) return null;
  return (
    <>
      {isPointing && !isWatched && (
        <Pointer
          aria-hidden
          className="pointer-events-none absolute top-[61%] left-[47%] size-[9cqw] fill-night text-white motion-safe:animate-bounce"
        />
      )}
      <p className="outbreak-hint">{tip}</p>
    </>
  );
}
