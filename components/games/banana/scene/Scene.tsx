import { type ReactElement, type ReactNode, use, useRef } from 'react';
import { DriverContext } from '@/components/stage/contexts';
import { useAnimationFrames } from '@/components/stage/use-animation-frames';
import { useSize } from '@/components/stage/use-size';
import type { Cell } from '@/game/banana/board';
import type { State } from '@/game/banana/state';
import { Surface } from '../controls/Surface';
import { useField, useSnapshot } from '../hooks';
import { Forge, Hearth } from './Forge';
import { Pieces } from './Pieces';
import { LAYOUTS, moveTo } from './places';
import { BonusPath, Cursor, Hint, WaitingSwaps } from './Signs';
import { Strikes } from './Strikes';
import { Wheel } from './Wheel';

const selectGaps = ({ gaps }: State): Cell[] => gaps;

export function Scene({ cover, takesInput }: { cover?: ReactNode; takesInput?: boolean }): ReactElement {
  const driver = use(DriverContext);
  useAnimationFrames(driver.onFrame, driver.running);
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const layout = height > width ? LAYOUTS.tall : LAYOUTS.wide;
  const layer = { viewBox: layout.viewBox, className: 'absolute inset-0 size-full will-change-transform' };
  const atForge = `${moveTo(layout.forge)} scale(${layout.scale})`;
  const { seed } = useField().playthrough;

  // Layers of their own, so that a moving piece repaints neither the wall nor the forge.
  return (
    <div
      ref={frame}
      data-stage="svg"
      className="relative size-full overflow-clip bg-radial from-[#3a1d14] to-[#130a09]"
    >
      <svg aria-hidden {...layer}>
        <rect x={-400} y={-400} width={800} height={800} fill="url(#banana-bricks)" />
        <Wheel gaps={useSnapshot(selectGaps)} />
        <g transform={atForge}>
          <Hearth />
        </g>
      </svg>
      <svg aria-hidden {...layer}>
        <g transform={atForge}>
          <Forge />
        </g>
      </svg>
      <svg aria-hidden key={seed} {...layer}>
        <BonusPath>
          <Pieces />
        </BonusPath>
        <WaitingSwaps />
        <Strikes layout={layout} />
        {takesInput && (
          <>
            <Hint />
            <Cursor />
            <Surface />
          </>
        )}
      </svg>
      {cover}
    </div>
  );
}
