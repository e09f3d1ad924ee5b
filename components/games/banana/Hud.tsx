import { useAtomValue } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { Readout } from '@/components/shell/hud/Readout';
import { RefusalHint } from '@/components/shell/hud/RefusalHint';
import { banana } from '@/game/banana/definition';
import { RATINGS } from '@/game/banana/rating';
import type { State } from '@/game/banana/state';
import { COUNTDOWN_SECONDS, secondsLeft } from '@/game/banana/timer';
import { deviceAtom } from '@/lib/client/input/device';
import { formatSeconds } from '@/lib/formats/time';
import { heatOf } from './heat';
import { Scene } from './scene/Scene';
import { useLive, useField } from './hooks';

const selectFigures = (state: State): Record<'seconds' | 'specials' | 'band' | 'score' | 'heat', number> => ({
  seconds: secondsLeft(state),
  specials: state.specialsLeft,
  band: heatOf(state).band,
  score: banana.score(state),
  heat: state.specialsGoneAt === null ? 0 : state.rules.heatPoints,
});
const selectIsNew = ({ hammered }: State): { isNew: boolean } => ({ isNew: hammered === 0 });

function Figures(): ReactElement {
  const { seconds, specials, band, score, heat } = useLive(selectFigures);
  const { isNew } = useLive(selectIsNew);
  return (
    <>
      <Readout
        label="Time left"
        value={formatSeconds(seconds)}
        className={seconds <= COUNTDOWN_SECONDS ? 'text-danger' : ''}
      />
      <Readout label="Score" value={banana.formatScore(score)} className="min-w-[2.4em] text-accent" />
      {heat > 0 ? (
        <Readout label="White heat" value={`+${heat}`} />
      ) : (
        <Readout label="Specials" value={specials} />
      )}
      <Readout
        label="On course"
        value={isNew ? '–' : (RATINGS[band]?.name ?? '')}
        className="w-[5.2em] text-warning max-sm:text-sm"
      />
    </>
  );
}

export function Hud({ menu, cover }: { menu: ReactNode; cover?: ReactNode }): ReactElement {
  return (
    <div className="grid size-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
      <div className="border-b border-[#75503c]/60 bg-[#130a09]">
        <div className="mx-auto flex max-w-3xl items-center justify-between gap-2.5 max-sm:gap-1.5 py-1.5 pr-1 pl-3 compact:py-0.5">
          <Figures />
          {menu}
        </div>
      </div>
      <Scene
        cover={
          <>
            <RefusalHint />
            {cover}
          </>
        }
        takesInput={!useField().isWatched}
      />
    </div>
  );
}

export function FirstHint(): ReactElement | null {
  const how =
    useAtomValue(deviceAtom) === 'pad' ? 'Pick up a piece and move it' : 'Drag a piece along a path';
  const { forging } = useField().state.config;
  if (!useLive(selectIsNew).isNew) return null;
  return (
    <p className="pointer-events-none absolute top-8 rounded-2xl bg-night/85 px-3 py-1 text-center text-sm font-semibold portrait:inset-x-6 landscape:right-[4%] landscape:max-w-[36%]">
      {how} to line up three, round a ring or along a spoke.{forging && ' Four or five forge a tool.'}
    </p>
  );
}
