import { type CSSProperties, type ReactElement, type ReactNode, use, useRef } from 'react';
import { DriverContext } from '@/components/stage/contexts';
import { useAnimationFrames } from '@/components/stage/use-animation-frames';
import { useSize } from '@/components/stage/use-size';
import type { Cell } from '@/game/banana/board';
import type { State } from '@/game/banana/state';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { Surface } from '../controls/Surface';
import { useEvents, useField, useSnapshot } from '../hooks';
import { Forge, Hammer, Hearth } from './Forge';
import { Pieces } from './Pieces';
import { BOX, LAYOUTS, moveTo } from './places';
import { BonusBand, BonusSign, Cursor, Hint, WaitingSwaps } from './Signs';
import { Strikes } from './Strikes';
import { Wheel } from './Wheel';

const selectGaps = ({ gaps }: State): Cell[] => gaps;

export function Scene({ cover, takesInput }: { cover?: ReactNode; takesInput?: boolean }): ReactElement {
  const driver = use(DriverContext);
  useAnimationFrames(driver.onFrame, driver.running);
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const layout = height > width ? LAYOUTS.tall : LAYOUTS.wide;
  const [left, top, across, down] = layout.view;
  const pixels = Math.min(width / across, height / down);
  const hub = {
    left: width / 2 - pixels * (left + across / 2 + BOX / 2),
    top: height / 2 - pixels * (top + down / 2 + BOX / 2),
    width: pixels * BOX,
    height: pixels * BOX,
  };
  useEvents((event) => {
    const force = event.type === 'cleared' ? Math.min(4, event.cascade - 1 + 2 * event.blasts.length) : 0;
    if (force === 0 || prefersReducedMotion()) return;
    frame.current?.animate(
      { translate: [0, 1, -0.7, 0.4, 0].map((way) => `0 ${0.4 * pixels * force * way}px`) },
      280,
    );
  });
  const layer = {
    viewBox: layout.view.join(' '),
    className: 'absolute inset-0 size-full will-change-transform',
  };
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
        <BonusBand />
      </svg>
      <div aria-hidden key={`pieces ${seed}`} className="banana-hub" style={hub}>
        <Hammer layout={layout} />
        <Pieces />
      </div>
      <svg aria-hidden key={seed} {...layer}>
        <BonusSign />
        <WaitingSwaps />
        {takesInput && (
          <>
            <Hint />
            <Cursor />
            <Surface />
          </>
        )}
      </svg>
      <div
        aria-hidden
        key={`strikes ${seed}`}
        className="banana-hub"
        style={{ ...hub, '--unit': `${pixels}px` } as CSSProperties}
      >
        <Strikes layout={layout} />
      </div>
      {cover}
    </div>
  );
}
