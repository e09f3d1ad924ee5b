import { useAtomValue } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { Readout } from '@/components/shell/hud/Readout';
import { TouchStick } from '@/components/shell/hud/TouchStick';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { recoil } from '@/game/recoil/definition';
import type { State } from '@/game/recoil/state';
import { deviceAtom } from '@/lib/client/input/device';
import { formatSeconds } from '@/lib/formats/time';
import { pointerControls } from './controls';
import { Scene } from './scene/Scene';
import { useLive } from './hooks';

/** A longer limit is seldom met, so the clock then counts up. */
const COUNTS_DOWN_FROM = 600;

const selectFigures = ({
  ship,
  config,
  score,
  multiplier,
  tick,
}: State): Record<'health' | 'full' | 'score' | 'multiplier' | 'seconds' | 'limit', number> => ({
  ...{ health: ship.health, full: config.health, score, multiplier },
  ...{ seconds: Math.floor(tick / TICKS_PER_SECOND), limit: config.seconds },
});

function Figures(): ReactElement {
  const { health, full, score, multiplier, seconds, limit } = useLive(selectFigures);
  return (
    <>
      <div
        role="meter"
        aria-label="Health"
        aria-valuenow={health}
        aria-valuemin={0}
        aria-valuemax={full}
        className="w-40 min-w-16 shrink"
      >
        <div className="eyebrow text-[10px]">Health</div>
        <div className="flex gap-1 compact:gap-0.5">
          {Array.from({ length: full }, (_, index) => (
            <span
              key={index}
              className={`h-3.5 max-w-7 flex-1 rounded-xs border ${index >= health ? 'border-line' : health === 1 ? 'border-danger bg-danger' : 'border-accent bg-accent'}`}
            />
          ))}
        </div>
      </div>
      <Readout label="Score" value={recoil.formatScore(score)} className="min-w-[3.5em] text-accent" />
      <Readout label="Multiplier" value={`×${multiplier}`} />
      {limit > COUNTS_DOWN_FROM ? (
        <Readout label="Time" value={formatSeconds(seconds)} />
      ) : (
        <Readout label="Time left" value={formatSeconds(limit - seconds)} />
      )}
    </>
  );
}

export function Hud({ menu, cover }: { menu: ReactNode; cover?: ReactNode }): ReactElement {
  const covers = (
    <>
      <TouchStick className="right-6 bottom-8 short:bottom-4" />
      {cover}
    </>
  );
  return (
    <div className="grid size-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
      <div className="border-b border-line/60">
        <div className="mx-auto flex max-w-4xl items-center justify-between gap-2.5 py-1.5 pr-1 pl-3 compact:py-0.5">
          <Figures />
          {menu}
        </div>
      </div>
      <Scene hasMap cover={covers} controls={pointerControls} />
    </div>
  );
}

const selectIsNew = ({ score, tick }: State): { isNew: boolean } => ({
  isNew: score < 30 && tick < 20 * TICKS_PER_SECOND,
});

export function FirstHint(): ReactElement | null {
  const how = { keys: 'Hold the mouse button or an arrow key', touch: 'Lean the stick', pad: 'Lean a stick' }[
    useAtomValue(deviceAtom)
  ];
  if (!useLive(selectIsNew).isNew) return null;
  return (
    <p className="pointer-events-none absolute inset-x-3 top-[28%] mx-auto w-fit rounded-2xl bg-night/75 px-3 py-1 text-center text-sm font-semibold">
      {how} to fire. You fly the other way.
    </p>
  );
}
